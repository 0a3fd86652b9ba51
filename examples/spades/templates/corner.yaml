size: 63x88
elements:
  - {text: "{rank.index}", box: [3.2, 5.5, 10, 9], size: 20, bold: true, color: "{suit.ink}", align: center, valign: middle, leading: 1}
  - {icon: "{suit.icon}", color: "{suit.ink}", box: [5.2, 14.8, 6, 6]}
