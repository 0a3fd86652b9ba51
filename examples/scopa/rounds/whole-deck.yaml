# Aki: 1 sweep, the 7 of coins, 6 coins to 4, and a prime of 21 + 21 + 18 + 16 = 76.
# Ben: 2 sweeps and 22 cards to 18. His prime is 18 + 18 + 21 + 21 = 78, so that is his too.
game: scopa
players:
  - name: Aki
    captured: [1-coins, 2-coins, 3-coins, 7-coins, 8-coins, 9-coins, 2-cups, 4-cups, 7-cups, 10-cups,
               3-swords, 6-swords, 8-swords, 9-swords, 1-clubs, 4-clubs, 5-clubs, 10-clubs]
    sweeps: 1
    claimed: 3
  - name: Ben
    captured: [4-coins, 5-coins, 6-coins, 10-coins, 1-cups, 3-cups, 5-cups, 6-cups, 8-cups, 9-cups,
               1-swords, 2-swords, 4-swords, 5-swords, 7-swords, 10-swords, 2-clubs, 3-clubs, 6-clubs, 7-clubs, 8-clubs, 9-clubs]
    sweeps: 2
    claimed: 4
