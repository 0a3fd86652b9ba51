game: rumble-seed
variant: grotto
players:
  - {name: Aki, disciple: fire, ki: [2, 3, 6], mana: {fire: 1}}
  - {name: Ben, disciple: water, ki: [2, 3, 5], mana: {earth: 1}}
  - {name: Chie, disciple: wind, ki: [5]}
