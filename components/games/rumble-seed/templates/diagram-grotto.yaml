# The ground and labels of the grotto's set-up diagram. rules/grotto-setup.yaml lays the cards on it.
size: 170x88
styles:
  tag: {size: 7.5, min_size: 6, bold: true, color: "#7A1F1F", align: center, valign: bottom, leading: 1.25}
elements:
  - {shape: rect, box: [0.2, 0.2, 169.6, 87.6], radius: 2, stroke: "#C9A24B"}
  - {text: {en: "{referee.piles} face-up dragon dens of beasts and seeds", ja: "龍穴（仙獣とシードの山、表向きで{referee.piles}つ）"}, box: [6, 2.5, 120, 4.5], style: tag}
  - {text: {en: "The masters, with room for workers below each", ja: 老師（下にワーカーを置く場所を空ける）}, box: [6, 35, 120, 4.5], style: tag}
  - {shape: rect, box: [8, 65, 20, 18], radius: 1.5, stroke: "#1F5C4D", dashed: true}
  - {shape: rect, box: [32, 65, 20, 18], radius: 1.5, stroke: "#1F5C4D", dashed: true}
  - {shape: rect, box: [56, 65, 20, 18], radius: 1.5, stroke: "#1F5C4D", dashed: true}
  - {shape: rect, box: [80, 65, 20, 18], radius: 1.5, stroke: "#1F5C4D", dashed: true}
  - {shape: rect, box: [104, 65, 20, 18], radius: 1.5, stroke: "#1F5C4D", dashed: true}
  - {text: {en: "Each player's disciple and {referee.workers} workers", ja: "各自の弟子と\nワーカー{referee.workers}個"}, box: [131, 27, 36, 12.5], style: tag}
