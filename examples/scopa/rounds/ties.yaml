# Cards and coins are tied, so nobody scores them. Aki's three 7s are no prime without a club.
game: scopa
players:
  - {name: Aki, captured: [7-coins, 7-cups, 7-swords, 6-swords], claimed: 1}
  - {name: Ben, captured: [8-coins, 8-cups, 8-swords, 8-clubs], claimed: 1}
