# Half of a mana card, drawn once for each side of the table.
elements:
  - {shape: ellipse, box: [4.5, 4.5, 14, 14], fill: "{element.ink}"}
  - {icon: "{element.icon}", box: [7, 7, 9, 9], color: white}
  - {text: {en: "{element.name} mana", ja: "{element.name}のマナ"}, box: [20.5, 7.5, 38, 8], style: title, align: left, color: "{element.ink}", unless: referee.workers}
  - {text: {en: "{element.name} seed", ja: "{element.name}のシード"}, box: [20.5, 7.5, 38, 8], style: title, align: left, color: "{element.ink}", if: referee.workers}
