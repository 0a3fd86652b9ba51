size: standard
styles:
  step: {size: 7.5, color: "#2A2420", leading: 1.25}
elements:
  - {include: aid-frame, with: {emblem: dragon, heading: {en: Scoring, ja: 得点計算}}}
  - {include: aid-step, at: [0, 11.8], with: {n: 1}}
  - text:
      en: "**Shelter.** Each seed of your favoured element shelters **{referee.favoured_shelter}** beasts, and each other seed **{referee.shelter}**."
      ja: "**すみか**\n得意な属性のシード：1枚で**{referee.favoured_shelter}体**。\nほかのシード：1枚で**{referee.shelter}体**。"
    box: [8.8, 11.8, 50.2, 9.8]
    style: step
  - {text: {en: A 1 is a seed and a beast., ja: 「1」はシードでも仙獣でもある。}, box: [8.8, 21.7, 50.2, 3.4], style: step, if: {rulings.ones: both}}
  - {text: {en: A 1 is only a beast., ja: 「1」は仙獣としてだけ数える。}, box: [8.8, 21.7, 50.2, 3.4], style: step, if: {rulings.ones: beast}}
  - {include: aid-step, at: [0, 28], with: {n: 2}}
  - text:
      en: "**Discard** the beasts that have no shelter, **highest number first**."
      ja: "**捨て札**　すみかのない仙獣を、**数字の大きい順**に捨てる。"
    box: [8.8, 28, 50.2, 10]
    style: step
  - {include: aid-step, at: [0, 39], with: {n: 3}}
  - text:
      en: "**Masters.** The most workers at a master win its bonus. Tied players all get it."
      ja: "**老師**　ワーカーが最多の人がボーナスを得る。同数なら全員が得る。"
    box: [8.8, 39, 50.2, 11]
    style: step
    if: {rulings.master-ties: share}
  - text:
      en: "**Masters.** The most workers at a master win its bonus. In a tie, nobody gets it."
      ja: "**老師**　ワーカーが最多の人がボーナスを得る。同数ならだれも得ない。"
    box: [8.8, 39, 50.2, 11]
    style: step
    if: {rulings.master-ties: none}
  - {include: aid-step, at: [0, 52.4], with: {n: 4}}
  - text:
      en: "**VP** {icon:vp} = the numbers on the beasts you have left + your bonuses, worked out after the discards."
      ja: "**VP**{icon:vp}　残った仙獣の数字＋老師のボーナス。ボーナスは捨てたあとで数える。"
    box: [8.8, 52.4, 50.2, 14]
    style: step
  - {include: aid-step, at: [0, 68.6], with: {n: 5}}
  - text:
      en: "**The most VP wins.** A tie goes to the player latest in turn order."
      ja: "**VP がいちばん多い人の勝ち**\n同点なら手番順が後ろの人の勝ち。"
    box: [8.8, 68.6, 50.2, 10]
    style: step
