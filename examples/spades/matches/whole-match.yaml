# Aki and Chie take their tenth bag in round 4, and pass 500 in round 7.
game: spades
players:
  - {name: Aki,  bid-1: 4, tricks-1: 5, bid-2: 0, tricks-2: 0, bid-3: 3, tricks-3: 6, bid-4: 2, tricks-4: 4, bid-5: 5, tricks-5: 5, bid-6: 4, tricks-6: 4, bid-7: 0, tricks-7: 0, claimed: 510}
  - {name: Ben,  bid-1: 3, tricks-1: 2, bid-2: 4, tricks-2: 4, bid-3: 2, tricks-3: 2, bid-4: 0, tricks-4: 1, bid-5: 2, tricks-5: 2, bid-6: 3, tricks-6: 3, bid-7: 4, tricks-7: 4, claimed: 173}
  - {name: Chie, bid-1: 3, tricks-1: 3, bid-2: 5, tricks-2: 6, bid-3: 2, tricks-3: 3, bid-4: 2, tricks-4: 4, bid-5: 3, tricks-5: 3, bid-6: 3, tricks-6: 3, bid-7: 4, tricks-7: 4}
  - {name: Dai,  bid-1: 3, tricks-1: 3, bid-2: 3, tricks-2: 3, bid-3: 2, tricks-3: 2, bid-4: 4, tricks-4: 4, bid-5: 3, tricks-5: 3, bid-6: 2, tricks-6: 3, bid-7: 4, tricks-7: 5}
