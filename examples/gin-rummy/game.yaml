# yaml-language-server: $schema=../../schemas/game.schema.json
# The deadwood of two hands of gin rummy, a traditional game. The faces and the wording are pnp's own.
#   pnp check examples/gin-rummy/hands/close.yaml --game examples/gin-rummy
version: 1
id: gin-rummy
title: {en: Gin Rummy, ja: ジン・ラミー}
players: [2]
rulebook: {en: rules-en.md, ja: rules-ja.md}

scoring:
  holds:
    hand: {decks: standard, size: 10, label: {en: Hand, ja: 手札}}
  wins: lowest
  steps:
    - melds: hand
      rank: order
      suit: suit
      set_size: [3, 4]
      ace: low
      unmelded: pips
      label: {en: Deadwood, ja: デッドウッド}
  examples: [hands/close.yaml, hands/gin.yaml]

sets:
  suit:
    clubs: {name: {en: clubs, ja: クラブ}, icon: club, ink: "#22262E"}
    diamonds: {name: {en: diamonds, ja: ダイヤ}, icon: diamond, ink: "#C62F2F"}
    hearts: {name: {en: hearts, ja: ハート}, icon: heart, ink: "#C62F2F"}
    spades: {name: {en: spades, ja: スペード}, icon: spade, ink: "#22262E"}
  rank:
    a: {index: A, order: 1, pips: 1}
    2: {index: 2, order: 2, pips: 2}
    3: {index: 3, order: 3, pips: 3}
    4: {index: 4, order: 4, pips: 4}
    5: {index: 5, order: 5, pips: 5}
    6: {index: 6, order: 6, pips: 6}
    7: {index: 7, order: 7, pips: 7}
    8: {index: 8, order: 8, pips: 8}
    9: {index: 9, order: 9, pips: 9}
    10: {index: 10, order: 10, pips: 10}
    j: {index: J, order: 11, pips: 10}
    q: {index: Q, order: 12, pips: 10}
    k: {index: K, order: 13, pips: 10}

decks:
  - id: standard
    name: {en: Cards, ja: カード}
    size: poker
    template: face
    back: back
    total: 52
    cards:
      - {each: {suit: all, rank: all}}
    fields:
      id: "{rank}-{suit}"
      title: {en: "{rank.index} of {suit.name}", ja: "{suit.name}の{rank.index}"}
      order: "{rank.order}"
      pips: "{rank.pips}"
      supplied: true
