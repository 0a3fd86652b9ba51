elements:
  - {shape: rect, box: [0, 0, 13, 13], radius: 1.6, fill: "{tint}", stroke: "{ink}", line: 0.3}
  - {text: "{n}", box: [0, 0, 13, 13], style: index, size: 16, color: "{ink}"}
