# Sotsugyo Method 2. The rules and their numbers are the original designer's.
# Rows with `supplied: true` hold content that the draft leaves out and the pnp project wrote.
version: 1
id: sotsugyo
title: {en: Sotsugyo Method 2, ja: 卒業method2}
draft: {en: draft 8, ja: 第8稿}
players: [3, 4]
card_size: standard
totals: {cards: 140, tokens: 20}
rulebook: {en: rules/en.md, ja: rules/ja.md}

referee:
  rules: sotsugyo
  years: 3
  turns: 3                    # for each player, each year
  hand_limit: 3
  schedule: 4                 # face-up cards
  reschedules: 1              # for each player, each year
  free_reschedule_events: 3
  break_events: 2
  promotion_cards: 15         # added after each year but the last
  opening_rule_players: 3     # with this many or fewer, one break rule is in force from the start
  cutoff: 7
  marker_cutoff: 6

sets:
  color:
    blue: {name: {en: Blue, ja: 青}, icon: blue, ink: "#0072B2", tint: "#E1F0F9", hobby: telescope, student: {en: Shizuku, ja: しずく}}
    red: {name: {en: Red, ja: 赤}, icon: red, ink: "#C8401E", tint: "#FCE8E1", hobby: guitar, student: {en: Akane, ja: あかね}}
    white: {name: {en: White, ja: 白}, icon: white, ink: "#59626E", tint: "#FFFFFF", hobby: magnifier, student: {en: Koyuki, ja: こゆき}}
    yellow: {name: {en: Yellow, ja: 黄}, icon: yellow, ink: "#B07800", tint: "#FFF2B8", hobby: cupcake, student: {en: Himari, ja: ひまり}}
    green: {name: {en: Green, ja: 緑}, icon: green, ink: "#00875F", tint: "#E0F4E8", hobby: tent, student: {en: Wakaba, ja: わかば}}
    purple: {name: {en: Purple, ja: 紫}, icon: event, ink: "#8E4A9E", tint: "#F4E9F7"}  # events; supplied
  subject:
    japanese: {name: {en: Japanese, ja: 国語}}
    english: {name: {en: English, ja: 英語}}
    math: {name: {en: Math, ja: 数学}}
    science: {name: {en: Science, ja: 理科}}
    social: {name: {en: Social, ja: 社会}}
  value:  # the heart table
    0: {skp: 0}
    1: {skp: 3}
    2: {skp: 2}
    3: {skp: 2}
    4: {skp: 1}
    5: {skp: 1}

decks:
  - id: student
    name: {en: Students, ja: 生徒カード}
    total: 5
    template: student
    back: back-student
    table: students.csv
    fields: {id: "student-{color}", supplied: true}

  - id: school
    name: {en: School cards, ja: スクールカード}
    total: 50
    template: school
    back: back-school
    cards:
      - each: {color: &colors [blue, red, white, yellow, green], value: 1-5}
        count: 2
    fields: {id: "school-{color}-{value}", skp: "{value.skp}"}

  - id: school-4p
    name: {en: School cards for four players, ja: 4人用スクールカード}
    total: 10
    min_players: 4
    template: school
    back: back-school
    cards:
      - each: {color: *colors, value: [2, 3]}
    fields: {id: "school-4p-{color}-{value}", skp: "{value.skp}"}

  - id: event
    name: {en: Events, ja: イベントカード}
    total: 10
    template: school
    back: back-school
    table: events.csv
    fields: {id: "event-{emblem}", color: purple, value: 0, skp: "{value.skp}", supplied: true}

  - id: promotion
    name: {en: Promotion cards, ja: 進級カード}
    total: 30
    template: school
    back: back-school
    table: promotion.yaml
    fields: {skp: "{value.skp}"}

  - id: break-rule
    name: {en: Break rules, ja: ブレイク（ルール）}
    total: 15
    template: break-rule
    back: back-rule
    table: breaks.yaml
    fields: {id: "break-rule-{set}", supplied: true}

  - id: break-skill
    name: {en: Break skills, ja: ブレイク（スキル）}
    total: 15
    template: break-skill
    back: back-skill
    table: breaks.yaml
    fields: {id: "break-skill-{set}", skp: 3, supplied: true}

  - id: teacher
    name: {en: Teachers, ja: 教師カード}
    total: 5
    template: teacher
    back: back-teacher
    cards:
      - {subject: japanese, number: 1}
      - {subject: english, number: 2}
      - {subject: math, number: 3}
      - {subject: science, number: 4}
      - {subject: social, number: 5}
    fields: {id: "teacher-{subject}", title: "{subject.name}"}

  - id: marker
    name: {en: Private-lesson markers, ja: 個人授業マーカー}
    kind: token
    size: 15x15
    total: 20
    template: marker
    back: back-marker
    cards:
      - {id: marker-1, count: 20}

aids:
  - id: aid-turn
    name: {en: Player aids, ja: サマリー}
    template: aid-turn
    cards: [{id: aid-turn, count: 4, supplied: true}]

  - id: aid-year-end
    name: {en: Year-end aids, ja: 決算のサマリー}
    template: aid-year-end
    cards: [{id: aid-year-end, count: 2, supplied: true}]

  - id: aid-track
    name: {en: Year and turn track, ja: 学年・手番トラック}
    landscape: true
    template: aid-track
    cards: [{id: aid-track, supplied: true}]

  - id: aid-start
    name: {en: Start-player marker, ja: スタートプレイヤーマーカー}
    template: aid-start
    cards: [{id: aid-start, supplied: true}]

  - id: aid-token
    name: {en: Tokens for the track, ja: トラックのコマ}
    kind: token
    size: 12x12
    safe: 1
    template: aid-token
    cards:
      - {id: aid-year-token, title: {en: Year, ja: 学年}, emblem: entrance, ink: "#27375E"}
      - {id: aid-turn-token, title: {en: Turn, ja: 手番}, emblem: clock, ink: "#B83A62"}
      # More than one each, because break effects give extra reschedules.
      - {id: aid-reschedule, title: {en: Used, ja: リスケ}, emblem: check, ink: "#00875F", count: 8}
    fields: {supplied: true}
