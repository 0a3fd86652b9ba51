id: fireworks
title: {en: Fireworks, ja: 花火}
decks: [{id: main, table: cards.csv}]
scoring:
  wins: together
  holds: {hand: {decks: main}}
  steps: [{sum: points}]
  goal: score >= 10
  grades: {0: Damp, 10: Bright}
feedback:
  questions:
    again: {ask: {en: "Play again?", ja: また遊びますか}, answer: yes-no}
