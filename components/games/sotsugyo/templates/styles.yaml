# Text styles that every template of this game can name.
styles:
  index: {size: 26, bold: true, color: white, align: center, valign: middle}
  title: {size: 14, min_size: 9, bold: true, color: "{color.ink}", align: center, valign: middle, leading: 1.15}
  body: {size: 10, min_size: 7, color: "#22262E", align: center, valign: middle, leading: 1.45}
  label: {size: 7.5, bold: true, color: "{color.ink}", align: center, valign: middle}
  id: {size: 5, min_size: 4, color: "#59626E", align: center, valign: middle}
