version: 1
game: sotsugyo
players:
  - {name: Aki, subject: japanese, scored: {blue: [1, 4]}, claimed: 5}
  - {name: Ben, subject: math, scored: {red: [2, 4]}, claimed: 4}
  - {name: 千絵, subject: science, claimed: 0}
years:
  - year: 1
    players:
      - {name: Aki, upright: {blue: [1, 4]}}
      - {name: Ben}
      - {name: 千絵}
  - year: 2
    players:
      - {name: Aki, scored: {blue: [1, 4]}}
      - {name: Ben, upright: {red: [2, 4]}}
      - {name: 千絵, upright: {blue: [3]}}
