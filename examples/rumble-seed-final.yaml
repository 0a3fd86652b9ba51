# A finished game of Rumble Seed. Copy this file, type in your own table, and run
#   pnp check examples/rumble-seed-final.yaml
game: rumble-seed
players:                      # three or four, in turn order, the start player first
  - name: Aki
    disciple: fire            # the favoured element: earth, water, fire or wind
    ki: [1-fire, 2, 2, 3, 5, 6, 6]   # before the scoring discards; a 1 needs its element
    mana: {fire: 3, wind: 1}  # the mana cards still held; don't count the 1s again
    treasures: [dragon-pearl] # the id or the title of each
    claimed: 28               # the player's own tally; leave it out to just get the score

  - name: Ben
    disciple: water
    ki: [1-water, 1-earth, 2, 3, 3, 5, 5, 6, 6]
    mana: {water: 2, earth: 1}
    treasures: [Golden Pagoda]
    claimed: 30

  - name: 千絵                # Japanese names work everywhere
    disciple: 風
    ki: [1-風, 2, 2, 2, 3, 3, 5, 5, 6]
    mana: {風: 1, 地: 1}
    treasures: [混元傘, 八卦鏡]
    claimed: 25
