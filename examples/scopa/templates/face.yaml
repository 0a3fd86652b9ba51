size: 57x89
elements:
  - unless: scan_marks
    group: [{include: corner}, {include: corner, rotate: 180}]
  - if: scan_marks  # they take the corners
    group: [{include: corner, at: [0, 9]}, {include: corner, at: [0, 9], rotate: 180}]
  - {icon: "{suit}", color: "{suit.ink}", box: [12.5, 28.5, 32, 32], if: {value: 1}}
  - {icon: "{suit}", color: "{suit.ink}", box: [22.5, 17, 12, 12], if: {value: [2, 3]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [22.5, 60, 12, 12], if: {value: [2, 3]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [22.5, 38.5, 12, 12], if: {value: [3, 5]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [13.5, 17, 12, 12], if: {value: [4, 5, 6, 7]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [31.5, 17, 12, 12], if: {value: [4, 5, 6, 7]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [13.5, 60, 12, 12], if: {value: [4, 5, 6, 7]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [31.5, 60, 12, 12], if: {value: [4, 5, 6, 7]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [13.5, 38.5, 12, 12], if: {value: [6, 7]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [31.5, 38.5, 12, 12], if: {value: [6, 7]}}
  - {icon: "{suit}", color: "{suit.ink}", box: [22.5, 27.75, 12, 12], if: {value: [7]}}
  - if: {value: [8, 9, 10]}
    group:
      - {shape: rect, box: [13, 14, 31, 61], radius: 3, fill: "{suit.ink} 10%", stroke: "{suit.ink}", line: 0.4}
      - {icon: "court-{value}", color: "{suit.ink}", box: [17, 19, 23, 23]}
      - {icon: "{suit}", color: "{suit.ink}", box: [17.5, 47, 22, 22]}
  - {text: {en: "Prime {prime}", ja: "プリミエラ {prime}"}, box: [28, 5, 24, 5], size: 8, color: "#555555", align: right}
