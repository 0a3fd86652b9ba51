game: sotsugyo
year: 1
players:
  - {name: Aki, subject: japanese, upright: {blue: [5, 5, 5]}}
  - {name: Ben, subject: math, upright: {blue: [5, 5]}}
  - {name: Chie, subject: science}
