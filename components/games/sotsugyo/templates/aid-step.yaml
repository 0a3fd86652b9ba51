# The number `n` beside a step of an aid.
elements:
  - {shape: ellipse, box: [3.5, -0.5, 3.6, 3.6], fill: "#B83A62"}
  - {text: "{n}", box: [3.5, -0.5, 3.6, 3.6], style: label, size: 7, color: white}
