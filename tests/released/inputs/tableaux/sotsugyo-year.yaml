# Blue is a 6-6 tie in which only the less motivated has a marker, so the merit ruling matters.
game: sotsugyo
year: 1
players:
  - {name: Aki, subject: japanese, upright: {blue: [2, 4], red: [3, 5]}}
  - {name: Ben, subject: math, upright: {blue: [1, 5]}, markers: [blue]}
  - {name: Chie, subject: science, upright: {white: [1, 2, 4]}}
