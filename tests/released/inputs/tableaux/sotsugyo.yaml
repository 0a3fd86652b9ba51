# Aki and Ben tie, and Ben's subject has the higher number.
game: sotsugyo
players:
  - {name: Aki, subject: japanese, scored: {blue: [1, 3], red: [2]}, skills: [blue-1], claimed: 10}
  - {name: Ben, subject: math, scored: {white: [1, 2], green: [1, 3]}}
  - name: Chie
    subject: science
    scored: {yellow: [4]}
    adjustments: [{points: 2, note: House rule}]
