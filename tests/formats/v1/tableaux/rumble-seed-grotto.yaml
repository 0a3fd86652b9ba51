version: 1
game: rumble-seed
variant: grotto
players:
  - {name: Aki, disciple: fire, ki: [2, 3, 5], mana: {fire: 1}, workers: {master-owl: 2}, claimed: 14}
  - {name: Ben, disciple: water, ki: [3, 5, 6], mana: {earth: 1}, workers: {master-owl: 1, master-fox: 1}}
  - {name: 千絵, disciple: earth, ki: [6], workers: {master-fox: 2}}
