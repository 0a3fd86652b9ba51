# A school card's number and shape.
elements:
  - {shape: rect, box: [3.4, 3.4, 10.6, 11.6], radius: 2.5, fill: "{color.ink}", unless: {color: white}}
  - {text: "{value}", box: [3.4, 3.9, 10.6, 10.6], style: index, unless: {color: white}}
  - {shape: rect, box: [3.6, 3.6, 10.2, 11.2], radius: 2.4, stroke: "{color.ink}", line: 0.5, if: {color: white}}
  - {text: "{value}", box: [3.4, 3.9, 10.6, 10.6], style: index, color: "#22262E", if: {color: white}}
  - {icon: "{color.icon}", box: [4.7, 16.2, 8, 8], color: "{color.ink}"}
