size: 57x89
elements:
  - {text: "{value}", box: [3.1, 5.5, 9.5, 9], size: 19, bold: true, color: "{suit.ink}", align: center, valign: middle, leading: 1}
  - {icon: "{suit}", color: "{suit.ink}", box: [4.8, 14.8, 6, 6]}
