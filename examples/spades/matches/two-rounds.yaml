# A match that has only begun. Partners sit opposite: Aki with Chie, and Ben with Dai.
game: spades
players:
  - {name: Aki,  bid-1: 4, tricks-1: 5, bid-2: 0, tricks-2: 0, claimed: 222}
  - {name: Ben,  bid-1: 3, tricks-1: 2, bid-2: 4, tricks-2: 4, claimed: 10}
  - {name: Chie, bid-1: 3, tricks-1: 3, bid-2: 5, tricks-2: 6}
  - {name: Dai,  bid-1: 3, tricks-1: 3, bid-2: 3, tricks-2: 3}
