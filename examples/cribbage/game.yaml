# yaml-language-server: $schema=../../schemas/game.schema.json
# The show of one deal of cribbage, a traditional game. The faces and the wording are pnp's own.
#   pnp check examples/cribbage/hands/perfect.yaml --game examples/cribbage
version: 1
id: cribbage
title: {en: Cribbage, ja: クリベッジ}
players: [2, 3, 4]
rulebook: {en: rules-en.md, ja: rules-ja.md}

scoring:
  table:
    starter: {one_of: standard, label: {en: Starter, ja: スターター}}
  holds:
    hand: {decks: standard, size: 4, optional: true, label: {en: Hand, ja: 手札}}
    crib: {decks: standard, size: 4, optional: true, label: {en: Crib, ja: クリブ}}
  checks:
    - if: has(crib) and seat < count(players)
      say: {en: "Only the dealer, who is listed last, has a crib.", ja: クリブを持つのは、最後に書くディーラーだけです。}
  steps:
    - {each: "adding_to(hand + starter, pips, 15)", points: 2, label: {en: Fifteen, ja: フィフティーン}}
    - {each: "pairs(hand + starter, order)", points: 2, label: {en: Pair, ja: ペア}}
    - {each: "runs(hand + starter, order, 3)", points: count(group), label: {en: Run, ja: ラン}}
    - if: different(hand, suit) = 1
      points: 5 if has(hand, suit = starter.suit) else 4
      label: {en: Flush, ja: フラッシュ}
      says: {en: "4 for a hand of one suit, or 5 with the starter.", ja: 手札が同じスートなら4点、スターターも同じなら5点。}
    - if: has(hand, rank = "j", suit = starter.suit)
      points: 1
      label: {en: His nob, ja: ノブ}
      says: &nob {en: "1 for the jack of the starter's suit.", ja: スターターと同じスートのジャックは1点。}
    - {each: "adding_to(crib + starter, pips, 15)", points: 2, label: {en: Crib fifteen, ja: クリブのフィフティーン}}
    - {each: "pairs(crib + starter, order)", points: 2, label: {en: Crib pair, ja: クリブのペア}}
    - {each: "runs(crib + starter, order, 3)", points: count(group), label: {en: Crib run, ja: クリブのラン}}
    - if: count(crib, suit = starter.suit) = 4
      points: 5
      label: {en: Crib flush, ja: クリブのフラッシュ}
      says: {en: "5 for a crib that is all of the starter's suit.", ja: クリブがすべてスターターと同じスートなら5点。}
    - if: has(crib, rank = "j", suit = starter.suit)
      points: 1
      label: {en: Crib nob, ja: クリブのノブ}
      says: *nob
  examples: [hands/perfect.yaml, hands/flushes.yaml]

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
