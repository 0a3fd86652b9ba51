game: school
players:
  - {name: Aki, subject: japanese, scored: {blue: [2, 3]}}
  - {name: Ben, subject: math, skills: [red-1]}
  - {name: Chie, subject: science}
