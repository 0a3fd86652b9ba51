# A finished game of Sotsugyo. Copy this file, type in your own table, and run
#   pnp check examples/sotsugyo-final.yaml
game: sotsugyo
players:                      # three or four, in turn order, the start player first
  - name: Aki
    subject: japanese         # japanese, english, math, science or social
    scored:                   # sideways cards, by their numbers (not their hearts)
      blue: [1, 2, 4]
      white: [1, 3]
      green: [2]
    skills: [blue-1]          # the id or the title of each break skill
    claimed: 16               # the player's own tally; leave it out to just get the score

  - name: Ben
    subject: math
    scored: {red: [2, 3], white: [1, 5], yellow: [4]}
    skills: [red-2, Plot Twist]
    claimed: 15

  - name: 千絵                # Japanese names work everywhere
    subject: 理科
    scored: {青: [3], 黄: [1, 2, 3], 緑: [1, 5]}
    skills: [お茶会]
    claimed: 16
