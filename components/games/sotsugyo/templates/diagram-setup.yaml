# The ground and labels of the rulebook's set-up diagram. rules/setup.yaml lays the cards on it.
size: 170x99
styles:
  tag: {size: 7.5, min_size: 6, bold: true, color: "#27375E", align: center, valign: middle, leading: 1.15}
elements:
  - {shape: rect, box: [0.2, 0.2, 169.6, 98.6], radius: 2, stroke: "#B4B9C4"}
  - {text: {en: Rules, ja: ルール}, box: [2, 2, 17, 4], style: tag}
  - {text: {en: Skills, ja: スキル}, box: [20, 2, 17, 4], style: tag}
  - {text: {en: Students, ja: 生徒置き場}, box: [41, 2, 88, 4], style: tag}
  - {text: {en: Markers, ja: マーカー}, box: [135, 2, 24, 4], style: tag}
  - text: {en: "← A break rule, with {referee.opening_rule_players} players", ja: "← 追加ルール（{referee.opening_rule_players}人のとき）"}
    box: [76, 30.5, 70, 4]
    style: tag
    align: left
    bold: false
  - {text: {en: Promotion, ja: 進級カード}, box: [1, 39, 19, 4], style: tag}
  - {text: {en: Deck, ja: 山札}, box: [27, 39, 17, 4], style: tag}
  - {text: {en: Schedule, ja: スケジュール}, box: [50, 39, 70, 4], style: tag}
  - {text: {en: Discards, ja: 捨て札}, box: [125, 39, 21, 4], style: tag}
  - {shape: rect, box: [128, 44, 15.1, 21.1], stroke: "#59626E", dashed: true}
  - {shape: line, box: [4, 68, 162, 0], stroke: "#B4B9C4"}
  - {text: {en: "Each player:", ja: 各プレイヤー}, box: [2, 80, 21, 10], style: tag}
  - {text: {en: Teacher, ja: 教師}, box: [23, 70, 19, 4], style: tag}
  - {text: {en: Hand, ja: 手札}, box: [47, 70, 25, 4], style: tag}
  - {text: {en: Results, ja: 学習成果}, box: [80, 70, 84, 4], style: tag}
  - {shape: rect, box: [80, 75, 84, 21.1], stroke: "#59626E", dashed: true}
  - text: {en: "Empty at first. Cards arrive upright,\nand are turned sideways when scored.", ja: "最初は空です。取ったカードは縦置きにし、\n得点化したら横倒しにします。"}
    box: [82, 77, 80, 17]
    style: tag
    bold: false
    leading: 1.5
