# Rumble Seed. The rules and their numbers are the original designer's.
# Rows with `supplied: true` hold content that the draft leaves out and the pnp project wrote.
version: 1
id: rumble-seed
title: {en: Rumble Seed, ja: 六方擾乱}
draft: {en: draft 5, ja: 第5稿}
players: [3, 4]
card_size: standard
totals: {cards: 76}
rulebook: {en: rules/en.md, ja: rules/ja.md}

referee:
  rules: rumble-seed
  piles: 6
  treasures_shown: 3
  off_mana_per_strength: 2
  discards: [6, 5]            # lost below first place, and below second

sets:
  element:
    earth: {name: {en: Earth, ja: 地}, icon: earth, ink: "#8A5A1E", tint: "#F5EAD6"}
    water: {name: {en: Water, ja: 水}, icon: water, ink: "#0072B2", tint: "#E1F0F9"}
    fire: {name: {en: Fire, ja: 火}, icon: fire, ink: "#C8401E", tint: "#FCE8E1"}
    wind: {name: {en: Wind, ja: 風}, icon: wind, ink: "#00875F", tint: "#E0F4E8"}
  value:
    1: {emblem: cloud, ink: "#3D4452", tint: "#FFFFFF"}
    2: {emblem: ki, ink: "#3D4452", tint: "#F1F2F4"}
    3: {emblem: hexagram, ink: "#2B3A78", tint: "#EAECF7"}
    5: {emblem: dragon, ink: "#5F2C82", tint: "#F2EAF7"}
    6: {emblem: dragon, ink: "#7A1F1F", tint: "#FBF0D5"}

decks:
  - id: ki
    name: {en: Ki cards, ja: 竜気カード}
    total: 40
    template: ki
    back: back-ki
    cards:
      - {each: {element: all}, id: "ki-1-{element}", value: 1, count: 2, supplied: true}
      - {value: 2, count: 10}
      - {value: 3, count: 8}
      - {value: 5, count: 8}
      - {value: 6, count: 6}
    fields: {id: "ki-{value}"}

  - id: mana
    name: {en: Mana cards, ja: マナカード}
    total: 20
    template: mana
    back: back-ki
    cards:
      - {each: {element: all}, id: "mana-{element}", count: 5}

  - id: treasure
    name: {en: Treasures, ja: 宝貝カード}
    total: 12
    template: treasure
    back: back-treasure
    table: treasures.yaml
    fields: {supplied: true}

  - id: disciple
    name: {en: Disciples, ja: 弟子カード}
    total: 4
    template: disciple
    back: back-disciple
    table: disciples.csv
    fields: {id: "disciple-{element}", supplied: true}

aids:
  - id: aid-turn
    name: {en: Player aids, ja: サマリー}
    template: aid-turn
    cards: [{id: aid-turn, count: 4, supplied: true}]

  - id: aid-scoring
    name: {en: Scoring aids, ja: 得点計算のサマリー}
    template: aid-scoring
    cards: [{id: aid-scoring, count: 4, supplied: true}]

  - id: aid-start
    name: {en: Start-player marker, ja: スタートプレイヤーマーカー}
    template: aid-start
    cards: [{id: aid-start, supplied: true}]
