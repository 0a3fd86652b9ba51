version: 1
game: sotsugyo
year: 1
rules: [red-1]
players:
  - {name: Aki, subject: japanese, upright: {blue: [1, 4], red: [2, 3]}}
  - {name: Ben, subject: math, upright: {red: [3, 4]}, skills: [red-1]}
  - {name: 千絵, subject: science, upright: {blue: [2, 2]}, markers: [blue]}
