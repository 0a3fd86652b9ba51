version: 1
id: dojo
title: Small dojo
players: [3]
referee: {rules: rumble-seed, piles: 4, treasures_shown: 1, off_mana_per_strength: 2, discards: [6, 5]}
sets:
  term:
    ki: {name: {en: Ki, ja: 竜気}}
    mana: {name: {en: Mana, ja: マナ}}
  element:
    earth: {name: {en: Earth, ja: 地}}
    water: {name: {en: Water, ja: 水}}
    fire: {name: {en: Fire, ja: 火}}
decks:
  - id: ki
    cards:
      - {each: {element: all}, id: "ki-1-{element}", value: 1}
      - {each: {value: [2, 3, 5, 6]}, id: "ki-{value}", count: 6}
    fields: {title: Ki}
  - id: mana
    cards: [{each: {element: all}, id: "mana-{element}", title: "{element.name}", count: 5}]
  - id: treasure
    cards:
      - {id: fan, title: Fan, cost: {water: 1}, skill: {kind: extra-move}, bonus: {kind: flat, points: 7}}
  - id: disciple
    cards: [{each: {element: all}, id: "disciple-{element}", title: "{element.name}"}]
variants:
  grotto:
    without: [treasure]
    referee: {workers: 2, shelter: 2, favoured_shelter: 4, discards: []}
    decks:
      - id: master
        cards:
          - {id: master-owl, title: Owl, fee: 0, effect: {kind: skip-move}, bonus: {kind: flat, points: 4}}
          - {id: master-fox, title: Fox, fee: 1, effect: {kind: extra-move}, bonus: {kind: flat, points: 1}}
