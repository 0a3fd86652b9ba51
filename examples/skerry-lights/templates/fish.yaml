elements:
  - {shape: cut, gradient: ["#f08a24", "#ffd45e"]}
  - {shape: ellipse, box: [6, 9, 2.4, 2.4], fill: "#22262e"}
  - {text: First, box: [10, 7, 18, 10], style: title, align: center, valign: middle}
