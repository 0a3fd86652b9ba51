- id: wish-busy
  title: {en: Explorer, ja: たんけん}
  text: {en: End with stalls of two or more colours., ja: 最後に2色以上の屋台を持っている。}
  scoring: card.value if different(stalls, color) >= 2 else 0
- id: wish-calm
  title: {en: Calm, ja: おちつき}
  text: {en: "End with your {icon:fan} unspent.", ja: "最後まで{icon:fan}を使わない。"}
  scoring: card.value if fan else 0
- id: wish-bright
  title: {en: Bright, ja: あかり}
  text: {en: End with four or more lanterns., ja: 最後にちょうちんを4枚以上持っている。}
  scoring: card.value if count(lanterns) >= 4 else 0
- id: wish-saver
  title: {en: Saver, ja: ちょきん}
  text: {en: "End with two or more {icon:coin}.", ja: "最後に{icon:coin}を2枚以上持っている。"}
  scoring: card.value if coins >= 2 else 0
- id: wish-five
  title: {en: High Five, ja: 大きな光}
  text: {en: End with a lantern numbered 5., ja: 最後に5のちょうちんを持っている。}
  scoring: card.value if has(lanterns, value = 5) else 0
- id: wish-one
  title: {en: Firefly, ja: ほたる}
  text: {en: End with a lantern numbered 1., ja: 最後に1のちょうちんを持っている。}
  scoring: card.value if has(lanterns, value = 1) else 0
