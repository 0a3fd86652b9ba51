# A mana card's element.
elements:
  - {shape: ellipse, box: [4.5, 4.5, 14, 14], fill: "{element.ink}"}
  - {icon: "{element.icon}", box: [7, 7, 9, 9], color: white}
