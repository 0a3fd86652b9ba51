size: standard
styles:
  step: {size: 7.5, color: "#2A2420", leading: 1.25}
elements:
  - {include: aid-frame, with: {emblem: worker, heading: {en: Your turn, ja: 手番の流れ}}}
  - {include: aid-step, at: [0, 11.8], with: {n: 1}}
  - text:
      en: "**Place** a worker at a master, and pay any fee in seeds of any element. The master's effect is yours for this turn."
      ja: "**配置**\n老師にワーカーを置き、謝礼があれば好きな属性のシードで払う。この手番だけ、その老師の効果を得る。"
    box: [8.8, 11.8, 50.2, 14]
    style: step
  - {include: aid-step, at: [0, 27.6], with: {n: 2}}
  - text:
      en: "**Move** (you must) the top card of one den onto another. Neither may be empty. With one den left, there is no move."
      ja: "**移動**（必ず）\n龍穴のいちばん上の1枚を別の龍穴に重ねる。空の龍穴は選べない。残り1つなら移動なし。"
    box: [8.8, 27.6, 50.2, 14]
    style: step
  - {include: aid-step, at: [0, 43.4], with: {n: 3}}
  - text:
      en: "**Take** a top card, and every other top card of the same number (for seeds, the same element).\nThe 1s match by number only.\n**Just one card?** Also take the next card of that den, if any."
      ja: "**取得**\n龍穴のいちばん上を1枚取り、ほかの龍穴のいちばん上にある同じ数字（シードなら同じ属性）もすべて取る。「1」は数字でだけそろう。\n**1枚だけなら**、その下の1枚も取る。"
    box: [8.8, 43.4, 50.2, 23.4]
    style: step
  - {shape: rect, box: [4.6, 68, 53.8, 11], radius: 1, fill: "#FBF0D5"}
  - text:
      en: "**The game ends** when everyone has placed all {referee.workers} workers. Empty dens don't end it."
      ja: "全員がワーカー{referee.workers}個を置いたら**ゲーム終了**。龍穴が空になっても続ける。"
    box: [5.8, 68.4, 51.4, 10.2]
    style: step
    valign: middle
