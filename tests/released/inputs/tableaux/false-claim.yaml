game: sotsugyo
players:
  - {name: Aki, subject: japanese, scored: {blue: [1, 3]}, claimed: 4}
  - {name: Ben, subject: math}
  - {name: Chie, subject: science}
