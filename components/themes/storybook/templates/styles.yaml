# The type of every template here. Sizes are in points, for a card 63 mm wide.
styles:
  title: {font: heading, bold: true, size: 16.5, last_size: 5, leading: 0.98, align: center, valign: middle, color: "#33220f"}
  large: {font: heading, bold: true, size: 13, max_size: 32, last_size: 5, leading: 1.05, align: center, valign: middle, color: "{slot.accent} readable"}
  number: {font: heading, bold: true, size: 18, last_size: 5, leading: 1, align: center, valign: middle, color: "#33220f"}
  caption: {font: body, bold: true, size: 6.5, min_size: 5, last_size: 3, leading: 1, align: center, valign: middle, color: "#5a4020"}
  type: {font: heading, bold: true, size: 9.5, last_size: 5, leading: 1.05, letter_spacing: 0.04, align: center, valign: middle, color: "#fff6dc"}
  body: {font: body, size: 9, max_size: 11.5, last_size: 5, leading: 1.17, paragraph_spacing: 0.3, valign: middle, color: "#2a1b0b"}
  badge: {font: heading, bold: true, size: 21, last_size: 5, leading: 1, align: center, valign: middle, color: "#fff6dc", outline: "#33220f", outline_width: 0.35}
  footnote: {font: body, size: 6, min_size: 5, last_size: 4, leading: 1.1, align: center, color: "#5a4020"}
  id: {font: body, size: 5, min_size: 3, align: center, valign: bottom, color: "#7a6340"}

  # Spans inside the body. Their sizes keep in step with its size.
  label: {font: body, bold: true, features: [small-caps], color: "{slot.accent} readable"}
  stat: {background: "#e9d5a3"}
  flavor: {size: 8.2, italic: true, color: "#5a4020"}
  note: {size: 7, shrinks_first: 5.5, color: "#5a4020"}
