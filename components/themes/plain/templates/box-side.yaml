# The sides, the top and the bottom of a tuck box.
elements:
  - column: [{text: "{game.title}", style: large, size: 5, max_size: 14, min_size: 3, grow: true}]
