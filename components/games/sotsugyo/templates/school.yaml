# School cards and events, with or without the 4-player or promotion mark.
size: standard
elements:
  - include: frame
  - {shape: ellipse, box: [15.5, 24, 32, 32], fill: white, stroke: "{color.ink}", line: 0.5}
  - {shape: ellipse, box: [17, 25.5, 29, 29], stroke: "{color.ink}", line: 0.2, dashed: true}
  - include: corner
  - {include: corner, rotate: 180}
  # The hearts are drawn once, and stand upright when the card is turned sideways to score it.
  - {icon: heart, repeat: "{skp}", box: [4.4, 26, 8.8, 28], gap: 0.8, align: end, rotate: 270, unless: scan_marks}
  - {icon: heart, repeat: "{skp}", box: [4.4, 36.8, 8.8, 28], gap: 0.8, align: end, rotate: 270, if: scan_marks}

  - if: value
    group:
      - {icon: "{color.hobby}", box: [21.5, 30, 20, 20], color: "{color.ink}"}
      - {text: "{color.student}", box: [15.5, 15.5, 32, 6], style: title}
      - {icon: "{color.icon}", repeat: "{value}", box: [16, 59.5, 31, 5.5], color: "{color.ink}"}
      - {text: {en: "Study {value}", ja: "学習量 {value}"}, box: [16, 67, 31, 4], style: label, size: 9}
      - {text: "{skp} SKP", box: [16, 72, 31, 4], style: label, size: 9, color: "#B02458"}
  - unless: value
    group:
      - {icon: "{emblem}", box: [21.5, 30, 20, 20], color: "{color.ink}"}
      - {text: {en: EVENT, ja: イベント}, box: [15.5, 15.5, 32, 6], style: title, size: 11}
      - {text: "{title}", box: [14.5, 57.5, 34, 11], style: title, size: 12}
      - text: {en: "{referee.break_events} events: a break!", ja: "{referee.break_events}枚でブレイク！"}
        box: [15, 70, 33, 4]
        style: label
        bold: false
        color: "#22262E"

  - if: {deck: school-4p}
    group:
      - {shape: rect, box: [48.5, 4.5, 10, 5.5], radius: 2.75, fill: "#27375E"}
      - {text: {en: 4P, ja: 4人}, box: [48.5, 4.5, 10, 5.5], style: label, size: 9, color: white}
  - if: {deck: promotion}
    group:
      - {icon: promotion, box: [53, 4.5, 5.5, 5.5]}
      - {text: {en: Promotion, ja: 進級}, box: [32, 4.5, 20.3, 5.5], style: label, color: "#27375E", align: right}
  - include: foot
