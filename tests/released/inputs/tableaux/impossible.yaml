game: rumble-seed
players:
  - {name: Aki, disciple: fire, ki: [6, 6, 6, 6]}
  - {name: Ben, disciple: water, ki: [6, 6, 6]}
  - {name: Chie, disciple: wind}
