version: 1
id: cafe
title: Café d’été
players: [2, 3]
decks:
  - id: table
    name: Pièces
    table: cards.csv
  - id: inline
    name: Réserve
    cards:
      - {id: spare, title: Crème brûlée, text: Gagnez 10 €., value: 10, count: 3}
