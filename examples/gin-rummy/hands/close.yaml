# Aki melds the clubs and the nines, and is left with 10 + 4 + 5 + 7.
# Ben's 7 of hearts could make a set or a run. The set leaves 5 + 6 + 8, and the run 7 + 7.
game: gin-rummy
players:
  - {name: Aki, hand: [a-clubs, 2-clubs, 3-clubs, 9-hearts, 9-spades, 9-clubs, k-hearts, 4-spades, 5-spades, 7-diamonds], claimed: 26}
  - {name: Ben, hand: [5-hearts, 6-hearts, 7-hearts, 8-hearts, 7-clubs, 7-spades, 10-diamonds, j-diamonds, q-diamonds, k-diamonds], claimed: 14}
