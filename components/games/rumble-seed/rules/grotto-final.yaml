# The grotto rulebook's worked scoring. Its text names the seeds held, so change the two together.
game: rumble-seed
players:
  - name: Aki
    disciple: fire
    ki: [2, 2, 2, 3, 3, 5, 6]
    mana: {fire: 1, wind: 1}
    workers: {master-crane: 4, master-monkey: 2}
  - name: Ben
    disciple: water
    ki: [1-wind, 3, 3, 3, 5, 5, 6]
    mana: {water: 1, earth: 1}
    workers: {master-monkey: 2, master-deer: 4}
  - name: Chie
    disciple: earth
    ki: [2, 2, 3, 5, 6, 6]
    mana: {fire: 2}
    workers: {master-crane: 1, master-tortoise: 3, master-tiger: 2}
