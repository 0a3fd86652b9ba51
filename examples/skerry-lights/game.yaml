# yaml-language-server: $schema=../../schemas/game.schema.json
# A small game that pnp supplies to show every kind of piece. It has not been playtested.
#   pnp build --game examples/skerry-lights
#   pnp box --game examples/skerry-lights
version: 1
id: skerry-lights
title: Skerry Lights
languages: [en]
players: [2, 3, 4]
rulebook: rules.md

scoring:
  table:
    sea: {map: hex, board: [3, 4, 5, 4, 3], decks: islands, size: 19, optional: true}
  holds:
    built: {decks: plans}
    moored: {one_of: [woods, crag, cove], optional: true, role: false, label: Moored at}
    goods: {number: [0, 36], default: 0, label: Goods left}
  steps:
    - {sum: points}
    - {majority: "sum(built, lamps)", points: 4, label: Brightest coast}
    - {points: floor(goods / 2), label: Goods, says: A point for every two goods.}
    - points: largest(regions(sea, land = moored))
      if: has(sea)
      label: Home waters
      says: A point for each island in the largest group of the kind where your boat is moored.
  checks:
    - {unless: has(sea) = (not blank(moored)), say: "Give both the sea and where each boat is moored."}
  examples: [evening.yaml]

sets:
  land:
    woods: {gives: timber}
    crag: {gives: stone}
    cove: {gives: shell}
    reef: {gives: ""}

box: {front: box-front, color: "#12496e"}

decks:
  - {id: plans, name: Plans, table: plans.csv, template: plan, back: plan-back, fields: {supplied: true}}
  - id: islands
    name: Islands
    kind: token
    shape: hex
    size: 43.3x50
    template: island
    cards:
      - {each: {land: [woods, crag, cove]}, count: 5}
      - {land: reef, count: 4}
    fields: {id: "{land}"}
  - {id: sea, name: The sea, kind: board, size: 380x270, template: sea, cards: [{id: sea}]}
  - id: boats
    name: Boats
    kind: standee
    size: 24x32
    template: boat
    cards: [{each: {color: [red, yellow, green, purple]}}]
    fields: {id: "boat-{color}"}
  - id: goods
    name: Goods
    kind: token
    shape: round
    size: 18x18
    template: good
    cards: [{each: {good: [timber, stone, shell]}, count: 12}]
    fields: {id: "{good}"}
  - {id: first, name: First player, kind: token, die: art/fish.svg, safe: 2, template: fish, cards: [{id: fish}]}
