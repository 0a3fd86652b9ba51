version: 1
id: g
rulebook: rules.md
decks:
  - {id: main, template: front, back: back, table: cards.csv}
