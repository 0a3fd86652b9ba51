# Text styles that every template of this game can name.
styles:
  index: {size: 30, min_size: 20, bold: true, align: center, valign: middle}
  title: {size: 14, min_size: 9, bold: true, color: "#2A2420", align: center, valign: middle}
  body: {size: 9.5, min_size: 7, color: "#2A2420", align: center, valign: middle, leading: 1.4}
  label: {size: 7.5, bold: true, color: "#2A2420", align: center, valign: middle}
  id: {size: 5, min_size: 4, color: "#5E564E", align: center, valign: middle}
