# The number `n` beside a step of an aid.
elements:
  - {icon: hexagon, box: [3.9, -0.8, 4.2, 4.2], color: "#8A6000"}
  - {text: "{n}", box: [3.9, -0.8, 4.2, 4.2], style: label, size: 7, color: white}
