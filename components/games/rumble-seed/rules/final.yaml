# The rulebook's worked scoring. Its text names the mana held, so change the two together.
game: rumble-seed
players:
  - name: Aki
    disciple: fire
    ki: [1-fire, 2, 2, 2, 5, 6, 6]
    mana: {fire: 3, wind: 1}
  - name: Ben
    disciple: water
    ki: [1-wind, 3, 3, 5, 5, 6, 6]
    mana: {water: 2, earth: 1}
  - name: Chie
    disciple: earth
    ki: [3, 3, 3, 5, 5, 6]
    mana: {earth: 1}
    treasures: [plantain-fan]
