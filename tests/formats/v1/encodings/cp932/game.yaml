version: 1
id: hyoushi
title: •\†‚Ìƒ\ƒ‰‡@
languages: [ja]
players: [2, 3]
decks:
  - id: table
    name: ”\—Í
    table: cards.csv
  - id: inline
    name: —\”õ
    cards:
      - {id: spare, title: —\”õ‚ÌD, text: \“_‚ğ“¾‚éB, value: 10, count: 3}
