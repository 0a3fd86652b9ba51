# The sides, the top and the bottom of a tuck box: a book's spine.
elements:
  - {shape: rect, fill: "{color} readable"}
  - {backdrop: cloth, color: black, patterns: [scales]}
  - column: [{text: "{game.title}", style: large, size: 5, max_size: 18, min_size: 3, grow: true, color: "#fbebbd"}]
