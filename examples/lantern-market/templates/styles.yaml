styles:
  number: {font: digits, size: 24, bold: true, color: "{color.ink}", align: center, valign: middle}
  title: {size: 14, bold: true, color: "{color.ink}", align: center, valign: middle}
  body: {size: 11, color: "#22262E", align: center, valign: middle}
