# The sides, the top and the bottom of a tuck box.
elements:
  - {shape: rect, fill: "#0f1a2b"}
  - column: [{text: "{game.title}", style: large, size: 5, max_size: 16, min_size: 3, letter_spacing: 0.08, grow: true, color: "#ffcb52"}]
