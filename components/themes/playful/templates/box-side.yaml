# The sides, the top and the bottom of a tuck box.
elements:
  - {shape: rect, fill: "{color}"}
  - column: [{text: "{game.title}", style: large, size: 5, max_size: 16, min_size: 3, grow: true, color: "{color} contrast"}]
