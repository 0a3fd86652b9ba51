# Each set is one rule card, for everyone, and one skill card, for its owner. All are supplied.
# A card's sentence is generated from its effect. For an effect of your own, write
#   rule: {en: Your words., ja: あなたの文。}

# Shizuku watches the sky
- set: blue-1
  color: blue
  title: {en: Meteor Shower, ja: 流星群}
  rule: {kind: longer-schedule, cards: 1}
  skill: {kind: extra-reschedule, times: 4}
- set: blue-2
  color: blue
  title: {en: All-Night Watch, ja: 徹夜の観測}
  rule: {kind: keep-hand}
  skill: {kind: keep-upright, cards: 2}
- set: blue-3
  color: blue
  title: {en: Constellations, ja: 星座さがし}
  rule: {kind: many-cards, cards: 3, bonus: 1}
  skill: {kind: variety, colors: 5, bonus: 1}

# Akane plays in a band
- set: red-1
  color: red
  title: {en: Guitar Solo, ja: ギターソロ}
  rule: {kind: cutoff, color: red, change: 1}
  skill: {kind: private-extra, cards: 2}
- set: red-2
  color: red
  title: {en: Jam Session, ja: セッション}
  rule: {kind: group-highest}
  skill: {kind: extra-guidance, times: 2}
- set: red-3
  color: red
  title: {en: "Encore!", ja: アンコール！}
  rule: {kind: high-total, total: 12}
  skill: {kind: scored-bonus, bonus: 1}

# Koyuki reads mysteries
- set: white-1
  color: white
  title: {en: Locked Room, ja: 密室の謎}
  rule: {kind: hand-limit, change: -1}
  skill: {kind: marker-cutoff, change: -3}
- set: white-2
  color: white
  title: {en: Plot Twist, ja: どんでん返し}
  rule: {kind: merit-reversed}
  skill: {kind: merit-edge, bonus: 1}
- set: white-3
  color: white
  title: {en: Tiny Clues, ja: 小さな手がかり}
  rule: {kind: number-bonus, value: 1, bonus: 1}
  skill: {kind: hand-limit, change: 3}

# Himari bakes
- set: yellow-1
  color: yellow
  title: {en: Tea Party, ja: お茶会}
  rule: {kind: event-draw, cards: 1}
  skill: {kind: event-study, up_to: 2}
- set: yellow-2
  color: yellow
  title: {en: Double Batch, ja: ふたごクッキー}
  rule: {kind: pair-bonus, bonus: 2}
  skill: {kind: number-bonus, value: 2, bonus: 1}
- set: yellow-3
  color: yellow
  title: {en: Sweet Reward, ja: 甘いごほうび}
  rule: {kind: cutoff, color: yellow, change: -2}
  skill: {kind: reluctant-cutoff, motivation: 3, change: -2}

# Wakaba goes camping
- set: green-1
  color: green
  title: {en: Fickle Weather, ja: 山の天気}
  rule: {kind: free-reschedule, events: 1}
  skill: {kind: longer-schedule, cards: 1}
- set: green-2
  color: green
  title: {en: Campfire, ja: たき火}
  rule: {kind: keep-upright, cards: 1}
  skill: {kind: short-lesson, cards: 3}
- set: green-3
  color: green
  title: {en: Summit Push, ja: 山頂アタック}
  rule: {kind: cutoff-fixed, color: green, to: 5}
  skill: {kind: high-total, total: 13}
