# A whole game: the three year ends, then the final tally.   pnp check examples/sotsugyo-whole-game.yaml
game: sotsugyo
players:                       # the final tally
  - {name: Chie, subject: japanese, scored: {blue: [3, 4, 1, 2], green: [2, 5]}, claimed: 11}
  - {name: Aki, subject: math, scored: {blue: [2], white: [1, 2, 3, 5]}, skills: [blue-2], claimed: 13}
  - {name: Ben, subject: science, scored: {yellow: [2, 4, 1, 3], white: [2]}, claimed: 10}
years:                         # each just before it was settled
  - year: 1
    rules: [blue-1]
    players:
      - {name: Chie, upright: {blue: [3, 4], green: [1, 5]}}
      - {name: Aki, upright: {blue: [2, 5], white: [3]}}
      - {name: Ben, upright: {yellow: [2, 4]}, markers: [yellow]}
  - year: 2
    rules: [blue-2]
    players:
      - {name: Chie, scored: {blue: [3, 4]}, upright: {green: [2, 5]}}
      - {name: Aki, scored: {blue: [2]}, upright: {white: [1, 2, 3, 4]}, skills: [blue-2]}
      - {name: Ben, scored: {yellow: [2, 4]}, upright: {yellow: [1, 3], white: [2]}, markers: [yellow]}
  - year: 3
    rules: [blue-2]
    players:
      - {name: Chie, scored: {blue: [3, 4], green: [2, 5]}, upright: {blue: [1, 2, 2]}}
      - {name: Aki, scored: {blue: [2], white: [1, 2]}, upright: {white: [3, 5], blue: [4]}, skills: [blue-2]}
      - {name: Ben, scored: {yellow: [2, 4, 1, 3]}, upright: {white: [2, 4]}, markers: [yellow, white]}
