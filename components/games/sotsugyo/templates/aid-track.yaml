size: 88x63
styles:
  row: {size: 7, color: "#22262E", valign: middle}
elements:
  - {shape: rect, box: [2.2, 2.2, 83.6, 58.6], radius: 3.5, fill: white, stroke: "#27375E", line: 0.5}
  - text:
      en: "**YEAR** (of {referee.years}) · begin by drawing up to {referee.hand_limit} cards"
      ja: "**学年**（全{referee.years}年）　はじめに手札を{referee.hand_limit}枚まで引く"
    box: [4.5, 3.8, 79, 3.2]
    style: row
  - include: aid-track-row
    at: [4.2, 7.3]
    with: {steps: "{referee.years}", ink: "#27375E", tint: "#EDF0F7"}
  - text:
      en: "**TURN** ({referee.turns} each) · after the last, settle the year"
      ja: "**手番**（1人{referee.turns}回）　全員が終えたら決算"
    box: [4.5, 21.4, 79, 3.2]
    style: row
  - include: aid-track-row
    at: [4.2, 24.9]
    with: {steps: "{referee.turns}", ink: "#B83A62", tint: "#FDEEF2"}
  - text:
      en: "**RESCHEDULE** used ({referee.reschedules} a year) · clear at year end"
      ja: "**リスケ**（1年に{referee.reschedules}回）　使ったら置き、決算で外す"
    box: [4.5, 39, 79, 3.2]
    style: row
  - box: [4.2, 42.5, 79.5, 13.4]
    gap: 0.5
    row: [{include: aid-track-subject, each: subject, width: 0, height: 13.4, grow: true}]
  - {text: "{id}", box: [30, 57.4, 28, 2.2], style: id}
  - {icon: pencil, box: [5, 56.8, 3, 3], color: "#59626E", if: supplied}
