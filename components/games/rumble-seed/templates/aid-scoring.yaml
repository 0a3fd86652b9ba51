size: standard
styles:
  step: {size: 7.5, color: "#2A2420", leading: 1.25}
elements:
  - {include: aid-frame, with: {emblem: dragon, heading: {en: Scoring, ja: 得点計算}}}
  - {include: aid-step, at: [0, 11.8], with: {n: 1}}
  - text:
      en: "**Mana strength.** Each 1 counts as mana too.\nFavoured element: 1 each."
      ja: "**マナの強さ**\n「1」もその属性のマナとして数える。\n得意マナ：1枚につき1。"
    box: [8.8, 11.8, 50.2, 9.6]
    style: step
  - text:
      en: "Others: 1 for every {referee.off_mana_per_strength}, in any mix."
      ja: "ほか：属性を問わず{referee.off_mana_per_strength}枚につき1。"
    box: [8.8, 21.7, 50.2, 6.2]
    style: step
    if: {rulings.off-mana: pairs}
  - text:
      en: "Others: 1/{referee.off_mana_per_strength} each."
      ja: "ほか：1枚につき 1/{referee.off_mana_per_strength}。"
    box: [8.8, 21.7, 50.2, 6.2]
    style: step
    if: {rulings.off-mana: half}
  - text:
      en: "Others: 1 for every {referee.off_mana_per_strength} of one element."
      ja: "ほか：同じ属性{referee.off_mana_per_strength}枚につき1。"
    box: [8.8, 21.7, 50.2, 6.2]
    style: step
    if: {rulings.off-mana: same}
  - {include: aid-step, at: [0, 29.4], with: {n: 2}}
  - text:
      en: "**Rank** by strength. Equals share a place: 1st, 1st, 3rd."
      ja: "**順位**　強さの順に並べる。\n同じなら同順位（1位、1位、3位）。"
    box: [8.8, 29.4, 50.2, 6.6]
    style: step
    if: {rulings.mana-ties: skip}
  - text:
      en: "**Rank** by strength. Equals share a place: 1st, 1st, 2nd."
      ja: "**順位**　強さの順に並べる。\n同じなら同順位（1位、1位、2位）。"
    box: [8.8, 29.4, 50.2, 6.6]
    style: step
    if: {rulings.mana-ties: dense}
  - {shape: rect, box: [8, 37, 50.6, 13.2], radius: 1, fill: "#FBF0D5", unless: referee.discards-3}
  - {shape: rect, box: [8, 37, 50.6, 16.4], radius: 1, fill: "#FBF0D5", if: referee.discards-3}
  - {text: {en: "**1st:** keep everything", ja: "**1位**　すべて残す"}, box: [9.2, 38.4, 49, 3.2], style: step}
  - text: {en: "**2nd or lower:** discard all **{referee.discards-1}s**", ja: "**2位以下**　**{referee.discards-1}** をすべて捨てる"}
    box: [9.2, 42.1, 49, 3.2]
    style: step
    if: referee.discards-1
  - text: {en: "**3rd or lower:** all **{referee.discards-2}s** too", ja: "**3位以下**　**{referee.discards-2}** もすべて捨てる"}
    box: [9.2, 45.8, 49, 3.2]
    style: step
    if: referee.discards-2
  - text: {en: "**4th:** all **{referee.discards-3}s** too", ja: "**4位**　**{referee.discards-3}** もすべて捨てる"}
    box: [9.2, 49.5, 49, 3.2]
    style: step
    if: referee.discards-3
  - {include: aid-step, at: [0, 54.8], with: {n: 3}}
  - text:
      en: "**VP** {icon:vp} = the numbers on the ki you have left, 1s included, + your treasures' bonuses."
      ja: "**VP**{icon:vp}　残った竜気の数字（「1」も含む）＋宝貝のボーナス。ボーナスは捨てたあとで数える。"
    box: [8.8, 54.8, 50.2, 11]
    style: step
  - {include: aid-step, at: [0, 68.6], with: {n: 4}}
  - text:
      en: "**The most VP wins.** A tie goes to the player latest in turn order."
      ja: "**VP がいちばん多い人の勝ち**\n同点なら手番順が後ろの人の勝ち。"
    box: [8.8, 68.6, 50.2, 10]
    style: step
