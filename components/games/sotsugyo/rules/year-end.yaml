# The rulebook's worked settlement: a tie for the merit, a marker, an earlier card and a miss.
game: sotsugyo
year: 2
players:
  - name: Aki
    subject: japanese
    upright: {blue: [1, 3, 4], red: [2, 4]}
    markers: [red]
  - name: Ben
    subject: math
    scored: {red: [1]}
    upright: {blue: [3, 5], red: [1, 3, 5]}
  - name: Chie
    subject: science
    upright: {blue: [1, 4], green: [2, 3]}
