version: 1
id: school
title: Small school
draft: second
players: [3]
referee: {rules: sotsugyo, years: 2, cutoff: 5, marker_cutoff: 4, promotion_cards: 0, opening_rule_players: 0}
sets:
  color:
    blue: {name: {en: Blue, ja: 青}}
    red: {name: {en: Red, ja: 赤}}
  subject:
    japanese: {name: {en: Japanese, ja: 国語}}
    math: {name: {en: Math, ja: 数学}}
    science: {name: {en: Science, ja: 理科}}
  value:
    1: {skp: 4}
    2: {skp: 3}
    3: {skp: 2}
    4: {skp: 1}
decks:
  - id: student
    cards:
      - {color: blue, title: Ao, japanese: 3, math: 2, science: 1}
      - {color: red, title: Aka, japanese: 1, math: 3, science: 2}
    fields: {id: "student-{color}"}
  - id: school
    cards:
      - {each: {color: [blue, red], value: 1-4}, count: 4}
    fields: {id: "school-{color}-{value}", title: "{color.name}", skp: "{value.skp}"}
  - id: break-rule
    cards: &breaks
      - set: red-1
        color: red
        title: {en: Solo, ja: ソロ}
        rule: {kind: cutoff, color: red, change: 1}
        skill: {kind: private-extra, cards: 2}
    fields: {id: "break-rule-{set}"}
  - id: break-skill
    cards: *breaks
    fields: {id: "break-skill-{set}", skp: 4}
  - id: teacher
    cards:
      - {subject: japanese, number: 1}
      - {subject: math, number: 2}
      - {subject: science, number: 3}
    fields: {id: "teacher-{subject}", title: "{subject.name}"}
  - id: marker
    kind: token
    size: 20x20
    cards: [{id: marker-1, title: M, count: 6}]
