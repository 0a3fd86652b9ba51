# A drafting game of 100 cards for benchmarks/simulate.py, with the usual kinds of scoring.
# It is the pnp project's own, and has never been played by people.
title: Harvest Draft
players: [2, 3, 4]
totals: {cards: 100}

scoring:
  holds:
    basket: {decks: harvest, size: 14}
  steps:
    - {sum: points, where: 'kind = "fruit"'}
    - {count: basket, where: 'kind = "grain"', per: 2, points: 5}
    - {count: basket, where: 'kind = "herb"', points: [1, 3, 6, 10, 15]}
    - {sets: color, where: 'kind = "flower"', points: [1, 4, 8, 13]}
    - {majority: 'sum(basket, points, kind = "bee")', points: [8, 4]}
    - {each: basket, where: 'kind = "helper"', points: card.scoring}
  play:
    basket: {by: draft, cards: 7, rounds: 2, alternate: true}

sets:
  color: {red: {}, blue: {}, green: {}, yellow: {}}

decks:
  - id: harvest
    cards:
      - {each: {color: all, points: 1-3}, kind: fruit, count: 2}
      - {each: {color: all}, kind: grain, points: 0, count: 4}
      - {each: {color: all}, kind: herb, points: 0, count: 4}
      - {each: {color: all}, kind: flower, points: 0, count: 4}
      - {each: {color: all, points: 1-2}, kind: bee, count: 2}
      - {each: {color: all}, kind: helper, points: 0, count: 3, scoring: "count(basket, color = card.color) // 2"}
    fields: {id: "{color}-{kind}-{points}", title: "{color} {kind} {points}"}
