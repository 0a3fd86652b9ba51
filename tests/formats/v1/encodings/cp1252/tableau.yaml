# Soirée à Zürich
game: sotsugyo
players:
  - {name: Zoë, subject: japanese, scored: {blue: [1, 3], red: [2]}, claimed: 7}
  - {name: Jürgen, subject: math, scored: {white: [4, 5]}, claimed: 2}
  - {name: Renée O’Neil, subject: science, scored: {yellow: [1], green: [2]}, claimed: 5}
