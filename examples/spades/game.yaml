# yaml-language-server: $schema=../../schemas/game.schema.json
# A match of partnership spades, a traditional game. The faces and the wording are pnp's own.
#   pnp check examples/spades/matches/whole-match.yaml --game examples/spades
version: 1
id: spades
title: {en: Spades, ja: スペード}
players: [4]

scoring:
  teams: opposite
  rounds:
    target: 500
    play_on_if_tied: true
    carry: {bags: 0}
    holds:
      bid: {number: [0, 13], label: {en: Bid, ja: ビッド}}
      tricks: {number: [0, 13], label: {en: Tricks, ja: トリック}}
    checks:
      - unless: sum(players, tricks) = 13
        say: {en: "The tricks add up to {sum(players, tricks)}, and a deal has 13.", ja: "トリックの合計が{sum(players, tricks)}です。1回のディールは13トリックです。"}
        warning: true
    steps:
      - {if: bid = 0, points: 100 if tricks = 0 else -100, label: {en: Nil, ja: ニル}}
    teams:
      steps:
        - {points: 10 * bid if tricks >= bid else -10 * bid, label: {en: Contract, ja: コントラクト}}
        - {if: tricks > bid, points: tricks - bid, label: {en: Bags, ja: バッグ}}
        - {let: bags, is: "bags + max(tricks - bid, 0)"}
        - if: bags >= 10
          points: -100 * (bags // 10)
          label: {en: Tenth bag, ja: 10個目のバッグ}
          says: {en: "Each tenth bag costs 100.", ja: バッグ10個ごとに100点を失います。}
        - {let: bags, is: bags % 10}
  examples: [matches/whole-match.yaml, matches/two-rounds.yaml]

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
