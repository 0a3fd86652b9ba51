size: standard
elements:
  - {include: frame, with: {ink: "{element.ink}", tint: "{element.tint}"}}
  - {shape: ellipse, box: [11.5, 24, 40, 40], fill: white, stroke: "{element.ink}", line: 1.2}
  - {icon: "{element.icon}", box: [19, 31, 25, 25], color: "{element.ink}"}
  - include: mana-end
  - {include: mana-end, rotate: 180}
