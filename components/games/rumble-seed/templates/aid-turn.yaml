size: standard
styles:
  step: {size: 7.5, color: "#2A2420", leading: 1.25}
elements:
  - {include: aid-frame, with: {emblem: hexagram, heading: {en: Your turn, ja: 手番の流れ}}}
  - {include: aid-step, at: [0, 11.8], with: {n: 1}}
  - text:
      en: "**Move** (you must) the top card of one pile onto another. Neither may be empty."
      ja: "**移動**（必ず）\n山のいちばん上の1枚を別の山に重ねる。\n空の山は選べない。"
    box: [8.8, 11.8, 50.2, 10]
    style: step
  - {include: aid-step, at: [0, 23.8], with: {n: 2}}
  - text:
      en: "**Take** a top card, and every other top card of the same number (for mana, the same element).\nThe 1s match by number only.\n**Just one card?** Also take the next card of that pile, if any."
      ja: "**取得**\n山のいちばん上を1枚取り、ほかの山のいちばん上にある同じ数字（マナなら同じ属性）もすべて取る。「1」は数字でだけそろう。\n**1枚だけなら**、その山の次の1枚も取る。"
    box: [8.8, 23.8, 50.2, 23]
    style: step
  - {include: aid-step, at: [0, 48.4], with: {n: 3}}
  - text:
      en: "**Craft** (optional, once): discard the mana that a face-up treasure costs, take it, and turn up another. A 1 can pay as its element."
      ja: "**作成**（任意・1回）\nコストのマナを捨てて表向きの宝貝を取り、新しい1枚をめくる。「1」もその属性のマナとして払える。"
    box: [8.8, 48.4, 50.2, 16.4]
    style: step
  - {include: aid-step, at: [0, 66.6], with: {n: 4}}
  - text:
      en: "**End:** if there are at least as many empty piles as players, the game ends at once."
      ja: "**終了判定**\n空の山がプレイヤーの人数以上なら、ただちにゲーム終了。"
    box: [8.8, 66.6, 50.2, 13]
    style: step
    unless: referee.equal_turns
  - text:
      en: "**End:** with as many empty piles as players, finish the round. One pile left: no move. None: pass."
      ja: "**終了判定**　空の山が人数以上なら、そのラウンドの最後まで続ける。山が1つなら移動なし、なければパス。"
    box: [8.8, 66.6, 50.2, 13.6]
    style: step
    if: referee.equal_turns
