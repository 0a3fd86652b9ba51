game: sotsugyo
players:
  - {name: Aki, subject: japanese, scored: {blue: [3, 4]}, claimed: 3}
  - {name: Ben, subject: math, scored: {red: [2, 5]}}
  - {name: Chie, subject: science}
years:
  - year: 1
    players:
      - {name: Aki, upright: {blue: [3, 4]}}
      - {name: Ben, markers: [red]}
      - {name: Chie}
  - year: 2
    players:
      - {name: Aki, scored: {blue: [3, 4]}}
      - {name: Ben, upright: {red: [2, 5]}, markers: [red]}
      - {name: Chie}
  - year: 3
    players:
      - {name: Aki, scored: {blue: [3, 4]}}
      - {name: Ben, scored: {red: [2, 5]}, markers: [red]}
      - {name: Chie}
