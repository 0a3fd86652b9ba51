# What every back has; `back-ink`, `back-emblem` and `back-label` come from the including file.
# All backs have one plain ground and nothing else within 6 mm of a cut, so a back that lands 2 mm
# off marks no card. It uses no field of the card, so it gives none away.
size: standard
elements:
  - {shape: rect, fill: "#FCF7EA"}
  - include: back-clouds
  - {include: back-clouds, rotate: 180}
  - {shape: ellipse, box: [9.5, 22, 44, 44], stroke: "#C9A24B", line: 0.25}
  - {shape: ellipse, box: [11, 23.5, 41, 41], fill: white, stroke: "#C9A24B", line: 0.7}
  - {icon: dragon, box: [12.5, 25, 38, 38], color: "{back-ink}", if: {back-emblem: dragon}}
  - {icon: "{back-emblem}", box: [17.5, 30, 28, 28], color: "{back-ink}", unless: {back-emblem: dragon}}
  - {text: "{game.title}", box: [10, 15.2, 43, 6], style: title, size: 12, min_size: 6, color: "{back-ink}"}
  - {text: "{back-label}", box: [10, 67, 43, 5.5], style: title, size: 10, min_size: 6, color: "{back-ink}"}
