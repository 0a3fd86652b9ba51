size: standard
elements:
  - {include: frame, with: {ink: "#7A1F1F", tint: "#FCF7EA"}}
  - include: back-clouds
  - {shape: ellipse, box: [13.5, 18, 36, 36], fill: white, stroke: "#C9A24B", line: 0.7}
  - {icon: compass, box: [18.5, 23, 26, 26], color: "#7A1F1F"}
  - {text: {en: START PLAYER, ja: スタートプレイヤー}, box: [5, 56.5, 53, 8], style: title, size: 15, color: "#7A1F1F"}
  - text:
      en: "Play goes clockwise. Keep this all game: a tie goes to the player latest in turn order."
      ja: "ここから時計回り。最後まで持っておく。同点なら手番順が後ろの人の勝ち。"
    box: [6, 65.5, 51, 14]
    style: body
    size: 8
