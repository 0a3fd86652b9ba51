size: standard
scan_marks: [49.4, 3.6]
elements:
  - {include: frame, with: {ink: "#1F5C4D", tint: "#EDF6F1"}}
  - {text: {en: MASTER, ja: 老師}, box: [40, 5, 18, 4], style: label, color: "#1F5C4D", align: right, unless: scan_marks}
  - {text: {en: MASTER, ja: 老師}, box: [35, 5, 13.5, 4], style: label, color: "#1F5C4D", align: right, if: scan_marks}
  - {text: {en: No fee, ja: 謝礼なし}, box: [5.5, 5, 30, 4], style: label, bold: false, align: left, unless: fee}
  - if: fee
    group:
      - {shape: rect, box: [3.3, 3.3, 31, 7.4], fill: "#1F5C4D"}
      - {text: {en: "Fee: {fee} seed", ja: "謝礼 シード{fee}枚"}, box: [4.5, 3.3, 28.6, 7.4], style: label, size: 9.5, color: white, if: {fee: 1}}
      - {text: {en: "Fee: {fee} seeds", ja: "謝礼 シード{fee}枚"}, box: [4.5, 3.3, 28.6, 7.4], style: label, size: 9.5, color: white, unless: {fee: 1}}
  - {shape: ellipse, box: [17, 12, 29, 29], fill: white, stroke: "#1F5C4D", line: 0.3}
  - {icon: "{emblem}", box: [21, 16, 21, 21]}
  - {text: "{title}", box: [5, 41.6, 53, 7], style: title}
  - {text: {en: THIS TURN, ja: この手番}, box: [22, 49, 19, 3.2], style: label, size: 7, color: "#1F5C4D"}
  - {shape: line, box: [8, 50.6, 13, 0], stroke: "#1F5C4D", line: 0.2}
  - {shape: line, box: [42, 50.6, 13, 0], stroke: "#1F5C4D", line: 0.2}
  - {text: "{effect}", box: [6, 52.4, 51, 13], style: body, size: 9, leading: 1.3}
  - {shape: rect, box: [5, 66, 53, 14], radius: 1, fill: white, stroke: "#1F5C4D", line: 0.3, unless: scan_marks}
  - {icon: vp, box: [6.5, 69.5, 7, 7], unless: scan_marks}
  - {shape: rect, box: [14, 66, 44, 14], radius: 1, fill: white, stroke: "#1F5C4D", line: 0.3, if: scan_marks}
  - {icon: vp, box: [5.1, 66.3, 7, 7], if: scan_marks}
  - {text: {en: MOST WORKERS, ja: ワーカー最多の人}, box: [15, 66.8, 42, 3.2], style: label, size: 7, color: "#1F5C4D", align: left}
  - {text: "{bonus}", box: [15, 70.2, 42, 9.2], style: body, size: 9, align: left, leading: 1.25}
