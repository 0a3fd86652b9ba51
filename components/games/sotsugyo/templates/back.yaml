# What every card back has; `back-ink`, `back-emblem` and `back-label` come from the including file.
# The ground is plain and nothing else lies within 6 mm of a cut, so a back that lands 2 mm off
# marks no card. It uses no field of the card, so it gives none away.
size: standard
elements:
  - include: back-ground
  - include: back-petals
  - {include: back-petals, rotate: 180}
  - {shape: ellipse, box: [10.5, 23, 42, 42], fill: white, stroke: "{back-ink}", line: 0.6}
  - {shape: ellipse, box: [12, 24.5, 39, 39], stroke: "#E9A3B5", line: 0.3, dashed: true}
  - {icon: "{back-emblem}", box: [17.5, 30, 28, 28], color: "{back-ink}"}
  - {text: "{game.title}", box: [9, 16, 45, 5.5], style: title, size: 11, min_size: 6, color: "{back-ink}"}
  - {text: "{back-label}", box: [9, 66.5, 45, 5.5], style: title, size: 11, min_size: 6, color: "{back-ink}"}
