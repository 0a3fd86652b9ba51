# Aki: stalls 5 + 6, 2 lanterns, 1 coin, and stalls of two colours for 3.
# Ben: a stall of 8, 3 lanterns and 4 coins. He has no 5, so his wish fails.
game: lantern-market
players:
  - name: Aki
    wish: Explorer
    stalls: [Goldfish Scooping, Ring Toss]
    lanterns: [Wave 2, Bell 4]
    coins: 1
    claimed: 17
  - name: Ben
    wish: High Five
    stalls: [Masks]
    lanterns: [2x Bamboo 1, Goldfish 4]
    coins: 4
    fan: yes
    claimed: 15
