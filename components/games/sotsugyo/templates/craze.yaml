# What a break rule and its skill have in common.
elements:
  - {include: craze-heading, unless: scan_marks}
  - {include: craze-heading, if: scan_marks, at: [9.5, 0]}
  - {text: "{set}", box: [42, 4, 16, 9], style: label, size: 7, color: "{mark}", align: right, unless: scan_marks}
  - {text: "{set}", box: [42, 14.5, 16, 4], style: label, size: 7, color: "{color.ink}", align: right, if: scan_marks}
  - {icon: "craze-{set}", box: [21.5, 16.5, 20, 20], color: "{color.ink}"}
  - {text: "{title}", box: [5, 38.5, 53, 7], style: title}
  - {shape: rect, box: [5, 47.5, 53, 26], radius: 2.5, fill: white, stroke: "{color.ink}", line: 0.2}
  - {text: "{effect}", box: [7, 49.5, 49, 22], style: body}
