# Aki: a flush with the starter (5), and nothing else.
# Ben's hand: 7+8 twice (4), a pair (2) and 6-7-8 twice (6). Four spades are no flush in a crib.
game: cribbage
starter: 8-hearts
players:
  - {name: Aki, hand: [2-hearts, 4-hearts, q-hearts, k-hearts], claimed: 5}
  - {name: Ben, hand: [6-clubs, 7-clubs, 7-diamonds, k-clubs], crib: [2-spades, 4-spades, 10-spades, q-spades], claimed: 12}
