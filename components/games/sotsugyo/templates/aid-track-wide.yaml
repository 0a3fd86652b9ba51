elements:
  - {icon: arrow, box: [-3.4, 5, 3, 3], color: "{ink}", unless: {n: 1}}
  - {shape: rect, box: [0, 0, 24, 13], radius: 1.6, fill: "{tint}", stroke: "{ink}", line: 0.3}
  - {text: "{n}", box: [0.5, 0, 10, 13], style: index, size: 18, color: "{ink}"}
  - {shape: rect, box: [11, 0.8, 11.4, 11.4], radius: 1, fill: white, stroke: "{ink}", line: 0.15, dashed: true}
