# Half of a mana card, drawn once for each side of the table.
elements:
  - {include: mana-index, unless: scan_marks}
  - {include: mana-index, if: scan_marks, at: [0, 10]}
  - {text: {en: "{element.name} mana", ja: "{element.name}のマナ"}, box: [20.5, 7.5, 38, 8], style: title, align: left, color: "{element.ink}", unless: referee.workers}
  - {text: {en: "{element.name} seed", ja: "{element.name}のシード"}, box: [20.5, 7.5, 38, 8], style: title, align: left, color: "{element.ink}", if: referee.workers}
