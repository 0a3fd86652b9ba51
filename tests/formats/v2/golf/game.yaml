decks: [{id: cards, table: cards.csv}]
scoring:
  holds: {hand: {decks: cards}}
  steps: [{sum: points}]
  wins: lowest
