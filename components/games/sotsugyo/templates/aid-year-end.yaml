size: standard
styles:
  step: {size: 7.5, color: "#22262E", leading: 1.2}
elements:
  - {include: aid-frame, with: {emblem: diploma, heading: {en: "Year end, each colour", ja: 決算（色ごとに）}}}
  - {include: aid-step, at: [0, 11.3], with: {n: 1}}
  - text:
      en: "**Total:** upright numbers + 1 for each card scored in earlier years."
      ja: "**合計**　縦置きの数字＋\n前年までの横倒し1枚につき1。"
    box: [8, 11.3, 51.8, 6.4]
    style: step
  - {include: aid-step, at: [0, 19], with: {n: 2}}
  - text:
      en: "**Cutoff {referee.cutoff}** ({referee.marker_cutoff} with your {icon:marker}): reach it to turn one card sideways."
      ja: "**足切りライン{referee.cutoff}**（{icon:marker}があれば{referee.marker_cutoff}）\n届けば1枚を横倒しにして得点化。"
    box: [8, 19, 51.8, 6.4]
    style: step
  - {include: aid-step, at: [0, 26.7], with: {n: 3}}
  - text:
      en: "**Merit:** the highest total turns one more (tie: higher motivation). If that player missed their cutoff, nobody does."
      ja: "**功績**　合計が最大の人はもう1枚（同点なら学習意欲が高い人）。その人が足切りラインに届かなければ、だれも得ない。"
    box: [8, 26.7, 51.8, 12.6]
    style: step
    if: {rulings.merit: void}
  - text:
      en: "**Merit:** of those who reached their cutoff, the highest total turns one more (tie: higher motivation)."
      ja: "**功績**　足切りラインに届いた人のうち、合計が最大の人はもう1枚（同点なら学習意欲が高い人）。"
    box: [8, 26.7, 51.8, 12.6]
    style: step
    if: {rulings.merit: passed-only}
  - {include: aid-step, at: [0, 40.5], with: {n: 4}}
  - text:
      en: "**Upright cards left:** if you passed, discard them. If you missed, keep one."
      ja: "**残った縦置き**\n届いた色はすべて捨てる。\n届かなかった色は1枚だけ残す。"
    box: [8, 40.5, 51.8, 9.4]
    style: step
    if: {rulings.leftovers: discard}
  - text:
      en: "**Upright cards left:** if you passed, they stay. If you missed, keep only one."
      ja: "**残った縦置き**\n届いた色はそのまま残す。\n届かなかった色は1枚だけ残す。"
    box: [8, 40.5, 51.8, 9.4]
    style: step
    if: {rulings.leftovers: keep}
  - {shape: line, box: [4, 50.8, 55, 0], stroke: "#27375E", line: 0.2, dashed: true}
  - text:
      en: "**Then** discard events, hands and the schedule. For a new year, shuffle the deck, the discards and {referee.promotion_cards} promotion cards, and draw up to {referee.hand_limit}."
      ja: "**そのあと**　イベント、手札、スケジュールを捨てる。\n次の年は、山札と捨て札に進級カード{referee.promotion_cards}枚を混ぜ、手札を{referee.hand_limit}枚まで引く。"
    box: [4.3, 52, 55.2, 13]
    style: step
  - {shape: rect, box: [3.6, 65.6, 55.8, 15.2], radius: 1.5, fill: "#FDEEF2"}
  - text:
      en: "**After year {referee.years}:** count the {icon:heart} on your sideways cards and skills."
      ja: "**{referee.years}年目のあと**\n横倒しのカードとスキルの{icon:heart}を数える。"
    box: [4.6, 66.4, 54, 6.4]
    style: step
  - box: [4.5, 73.4, 53.9, 6.7]
    gap: 0.6
    row: [{include: aid-hearts, each: value, if: value, width: 10.3, height: 6.7}]
