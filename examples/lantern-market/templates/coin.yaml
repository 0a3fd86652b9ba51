size: 22x22
elements:
  - {shape: rect, fill: "#FFE08A"}
  - {shape: ellipse, box: [3, 3, 16, 16], stroke: "{color.ink}", line: 0.6}
  - {text: "{value}", box: [6, 6, 10, 10], style: number, color: "#6B4A00"}
