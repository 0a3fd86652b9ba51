size: standard
elements:
  - {shape: rect, box: [2.2, 2.2, 58.6, 83.6], radius: 3.5, fill: "#FFF7F5", stroke: "#B83A62", line: 0.5}
  - {include: back-petals}
  - {shape: ellipse, box: [13.5, 17, 36, 36], fill: white, stroke: "#B83A62", line: 0.6}
  - {shape: ellipse, box: [15, 18.5, 33, 33], stroke: "#E9A3B5", line: 0.3, dashed: true}
  - {icon: crest, box: [19.5, 23, 24, 24], color: "#B83A62"}
  - {text: {en: START PLAYER, ja: スタートプレイヤー}, box: [5, 55.5, 53, 8], style: title, size: 15, color: "#B83A62"}
  - text:
      en: "The lowest subject number starts every year. Play goes clockwise. Move the turn token each time play comes back to you."
      ja: "毎年、教科の番号が最小の人から時計回り。自分の手番に戻るたびに、手番コマを進める。"
    box: [6, 64.5, 51, 16]
    style: body
    size: 7.5
  - include: foot
