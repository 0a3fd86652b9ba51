# Chie is third in mana and loses her 5s. Under `mana-ties: dense` she would keep them, and win.
game: rumble-seed
players:
  - {name: Aki, disciple: fire, ki: [1-fire, 2, 6], mana: {fire: 1}, claimed: 9}
  - {name: Ben, disciple: water, ki: [2, 3], mana: {water: 2}}
  - {name: Chie, disciple: wind, ki: [3, 5, 5], mana: {wind: 1}}
