# Aki's fourth 4 goes into the run, and nothing is left. Ben's queen, king and ace are no run: 21 + 2.
game: gin-rummy
players:
  - {name: Aki, hand: [4-clubs, 4-diamonds, 4-hearts, 4-spades, 5-spades, 6-spades, 8-clubs, 9-clubs, 10-clubs, j-clubs], claimed: 0}
  - {name: Ben, hand: [q-hearts, k-hearts, a-hearts, 3-clubs, 3-hearts, 3-spades, 7-diamonds, 8-diamonds, 9-diamonds, 2-spades], claimed: 23}
