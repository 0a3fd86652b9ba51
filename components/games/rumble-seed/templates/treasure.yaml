size: standard
scan_marks: [49.4, 3.6]
elements:
  - {include: frame, with: {ink: "#9A6B00", tint: "#FFF9E8"}}
  - {text: {en: TREASURE, ja: 宝貝}, box: [36, 5, 22, 4], style: label, color: "#7A5500", align: right}
  - {text: {en: Cost, ja: コスト}, box: [5.5, 13, 14, 3], style: label, size: 7, align: left}
  - {text: "{cost}", box: [4.5, 5, 32, 7.5], size: 20, min_size: 12, valign: middle}
  - {shape: ellipse, box: [18, 13.5, 27, 27], fill: white, stroke: "#9A6B00", line: 0.3}
  - {icon: "{emblem}", box: [22, 17.5, 19, 19]}
  - {text: "{title}", box: [5, 41.8, 53, 7], style: title}
  - {shape: line, box: [12, 50, 39, 0], stroke: "#9A6B00", line: 0.2}
  - {text: "{skill}", box: [6, 51.2, 51, 16], style: body}
  - {shape: rect, box: [5, 68.5, 53, 11.5], radius: 1, fill: white, stroke: "#9A6B00", line: 0.3, unless: scan_marks}
  - {icon: vp, box: [6.5, 70.75, 7, 7], unless: scan_marks}
  - {shape: rect, box: [14, 68.5, 44, 11.5], radius: 1, fill: white, stroke: "#9A6B00", line: 0.3, if: scan_marks}
  - {icon: vp, box: [6, 68.5, 5.2, 5.2], if: scan_marks}
  - {text: "{bonus}", box: [15, 69.3, 42, 9.9], style: body, size: 9, align: left, leading: 1.25}
