# yaml-language-server: $schema=schemas/game.schema.json
version: 1
id: from-folder
title: {en: Harbour, ja: みなと}
draft: {en: draft 2, ja: 第2稿}
languages: [en, ja]
players: [2, 3]
card_size: poker
totals: {cards: 6, tokens: 4}
rulebook: rules.md
sets:
  cargo:
    fish: {name: {en: Fish, ja: 魚}, ink: "#0072B2"}
    tea: {name: {en: Tea, ja: 茶}, ink: "#00875F"}
decks:
  - id: ship
    name: {en: Ships, ja: 船}
    total: 4
    template: ship
    back: back
    table: ships.csv
  - id: storm
    min_players: 3
    template: storm
    back: back
    table: storms.yaml
  - id: coin
    kind: token
    shape: round
    size: 20x20
    template: coin
    cards:
      - {each: {value: 1-2}, count: 2}
    fields: {id: "coin-{value}"}
aids:
  - id: aid
    template: storm
    cards: [{id: aid-turn, title: {en: Your turn, ja: 手番}}]
variants:
  calm:
    name: {en: Calm seas, ja: なぎ}
    totals: {cards: 4, tokens: 4}
    without: [storm]
    sets:
      cargo:
        tea: {name: {en: Green tea, ja: 緑茶}}
