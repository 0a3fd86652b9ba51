decks: [{id: cards, table: cards.csv}]
scoring:
  rounds:
    count: 2
    holds: {hand: {decks: cards, size: [1, 3]}}
    steps: [{sum: points}]
  holds:
    garden: {decks: cards, grid: 3x2}
  table:
    season: {one_of: [spring, autumn]}
  numbers: {grove: 3}
  rulings:
    corners: {question: "Do corners touch?", readings: {apart: They don't., touch: They do.}}
  checks:
    - {unless: 'count(garden, type="beast") <= 2', say: A garden holds two beasts.}
  steps:
    - each: garden
      where: type="beast"
      points: count(around(garden, card) if corners="touch" else neighbours(garden, card), type="tree")
    - each: connected(only(garden, type="tree"))
      if: season="spring"
      points: grove * count(group)
      label: Grove
  examples: [example.yaml]
