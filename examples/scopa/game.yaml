# yaml-language-server: $schema=../../schemas/game.schema.json
# One round of scopa, a traditional game. The faces and the wording are pnp's own.
#   pnp check examples/scopa/rounds/whole-deck.yaml --game examples/scopa
version: 1
id: scopa
title: {en: Scopa, ja: スコパ}
players: [2, 3, 4]

scoring:
  holds:
    captured: {decks: italian, label: {en: Captured, ja: 取った札}}
    sweeps: {number: [0, 20], default: 0, label: {en: Sweeps, ja: スコパ}}
  steps:
    - {count: sweeps}
    - {points: 1, if: 'has(captured, "7-coins")', label: {en: Settebello, ja: セッテベッロ}}
    - {majority: captured, points: 1, ties: none, label: {en: Most cards, ja: 最多の札}}
    - {majority: 'count(captured, suit = "coins")', points: 1, ties: none, label: {en: Most coins, ja: 最多のコイン}}
    - let: best
      is: "[first(highest(group, prime)) for group in groups(captured, suit)]"
    - if: different(captured, suit) = 4
      majority: sum(best, prime)
      points: 1
      ties: none
      label: {en: Best prime, ja: プリミエラ}
  examples: [rounds/whole-deck.yaml, rounds/ties.yaml]

sets:
  suit:
    coins: {name: {en: coins, ja: コイン}, ink: "#B07800"}
    cups: {name: {en: cups, ja: カップ}, ink: "#C8401E"}
    swords: {name: {en: swords, ja: 剣}, ink: "#0072B2"}
    clubs: {name: {en: clubs, ja: こん棒}, ink: "#00875F"}
  value:
    1: {prime: 16}
    2: {prime: 12}
    3: {prime: 13}
    4: {prime: 14}
    5: {prime: 15}
    6: {prime: 18}
    7: {prime: 21}
    8: {prime: 10}
    9: {prime: 10}
    10: {prime: 10}

decks:
  - id: italian
    name: {en: Cards, ja: カード}
    size: bridge
    template: face
    back: back
    total: 40
    cards:
      - {each: {suit: all, value: all}}
    fields:
      id: "{value}-{suit}"
      title: {en: "{value} of {suit.name}", ja: "{suit.name}の{value}"}
      prime: "{value.prime}"
      supplied: true
