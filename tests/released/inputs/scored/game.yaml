players: [1, 2]
decks:
  - id: cards
    cards:
      - {id: oak, points: 1, count: 6}
      - {id: elm, points: 3, count: 6}
scoring:
  holds: {hand: {decks: cards, size: 2}}
  steps: [{sum: points}]
  play: {hand: draft}
