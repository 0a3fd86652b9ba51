# The rulebook's worked final tally.
game: sotsugyo
players:
  - name: Aki
    subject: japanese
    scored: {blue: [1, 2, 3], red: [2, 4]}
    skills: [blue-1]
  - name: Ben
    subject: math
    scored: {blue: [3], red: [1, 1, 3], white: [5]}
  - name: Chie
    subject: science
    scored: {yellow: [1, 4], green: [2, 3]}
    skills: [red-2]
