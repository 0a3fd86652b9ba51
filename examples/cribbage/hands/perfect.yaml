# Aki: eight fifteens (16), six pairs (12) and his nob (1).
# Ben's hand: two fifteens (4), a run of three (3) and a flush (4). His crib: three fifteens (6).
game: cribbage
starter: 5-spades
players:
  - {name: Aki, hand: [5-hearts, 5-clubs, 5-diamonds, j-spades], claimed: 29}
  - {name: Ben, hand: [a-clubs, 2-clubs, 3-clubs, 9-clubs], crib: [10-hearts, k-hearts, q-clubs, 4-spades], claimed: 17}
