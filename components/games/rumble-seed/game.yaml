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
  term:
    ki: {name: {en: Ki, ja: 竜気}}
    mana: {name: {en: Mana, ja: マナ}}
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

# The designer's three proposed fixes for the start player's advantage.
variants:
  equal-turns:
    name: {en: Equal turns, ja: 手番数をそろえる}
    referee: {equal_turns: true}

  starting-mana:
    name: {en: Starting mana, ja: 初期マナ}
    referee:                  # supplied; for each player count, what each seat begins with
      starting_mana: {3: [0, 0, 2], 4: [1, 0, 1, 2]}
      starting_other_mana: {3: [2, 3, 1], 4: [0, 2, 1, 0]}

  grotto:
    name: {en: Grotto, ja: 仙窟創造}
    title: {en: "Rumble Seed: Grotto", ja: 仙窟創造 ランブルシード}
    draft: {en: experimental, ja: 試作ルール}
    totals: {cards: 84, tokens: 24}
    rulebook: {en: rules/grotto-en.md, ja: rules/grotto-ja.md}
    without: [treasure]
    referee:
      piles: 5
      workers: 6              # for each player
      shelter: 2              # beasts under each seed's tree
      favoured_shelter: 4
      discards: []
      starting_ki: {3: [3, 6, 6], 4: [0, 5, 5, 6]}  # supplied; the beast that each seat begins with, or 0
      starting_ki_draw: [4]   # with this many players, the last two seats draw for theirs
    sets:
      term:
        ki: {name: {en: Beast, ja: 仙獣}}
        mana: {name: {en: Seed, ja: シード}}
        pile: {name: {en: Den, ja: 龍穴}}
    decks:
      - {id: ki, name: {en: Beasts, ja: 仙獣カード}}
      - {id: mana, name: {en: Seeds, ja: シードカード}}
      - id: add-on
        name: {en: Add-on cards, ja: 追加カード}
        total: 15
        template: add-on
        back: back-ki
        cards:
          - {id: "add-on-{value}", value: 2, count: 3}
          - {id: "add-on-{value}", value: 3, count: 2}
          - {id: "add-on-{value}", value: 5, count: 1}
          - {id: "add-on-{value}", value: 6, count: 1}
          - {each: {element: all}, id: "add-on-{element}", count: 2}
        fields: {supplied: true}
      - id: master
        name: {en: Masters, ja: 老師カード}
        total: 5
        template: master
        back: back-master
        table: masters.yaml
        fields: {fee: 0, supplied: true}
      - id: worker
        name: {en: Workers, ja: ワーカー}
        kind: token
        size: 15x15
        total: 24
        template: worker
        back: back-worker
        cards: [{each: {element: all}, id: "worker-{element}", count: 6}]
        fields: {supplied: true}
    aids:
      - {id: aid-turn, template: aid-turn-grotto}
      - {id: aid-scoring, template: aid-scoring-grotto}
