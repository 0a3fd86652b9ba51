# The type of every template here. Sizes are in points, for a card 63 mm wide.
styles:
  title: {font: heading, bold: true, size: 14, last_size: 5, leading: 1.05, valign: middle, color: "{slot.accent} contrast", tint_icons: all}
  large: {font: heading, bold: true, size: 12, max_size: 30, last_size: 5, leading: 1.1, align: center, valign: middle, color: "{slot.accent} readable"}
  number: {font: heading, bold: true, size: 16, last_size: 5, leading: 1, align: center, valign: middle, color: "{slot.accent} readable"}
  caption: {font: body, bold: true, size: 6, min_size: 5, last_size: 3, leading: 1, align: center, valign: middle, color: "#454b57"}
  type: {font: heading, bold: true, size: 8, last_size: 5, leading: 1.15, letter_spacing: 0.03, valign: middle, color: "{slot.accent} readable"}
  body: {font: body, size: 8.5, max_size: 9.5, last_size: 5, leading: 1.22, paragraph_spacing: 0.3, valign: middle, color: "#1d212a"}
  rules: {font: body, size: 8.5, min_size: 7.5, max_size: 10.5, last_size: 5, leading: 1.17, paragraph_spacing: 0.25, valign: middle, color: "#1b2236"}
  badge: {font: heading, bold: true, size: 19, last_size: 5, leading: 1, align: center, valign: middle, color: white}
  kind: {font: heading, bold: true, size: 8.3, last_size: 5, leading: 1.05, letter_spacing: 0.02, valign: middle, color: white}
  cell: {font: body, bold: true, size: 5.5, min_size: 5, last_size: 3, leading: 0.95, valign: middle, color: "#39425a"}
  footnote: {font: body, size: 6, min_size: 5, last_size: 4, leading: 1.1, align: center, color: "#5d6577"}
  id: {font: body, size: 5, min_size: 3, align: center, valign: bottom, color: "#6a707c"}

  # Spans inside the body. Their sizes keep in step with its size.
  label: {font: heading, bold: true, size: 7, letter_spacing: 0.02, color: white, background: "{slot.accent} readable"}
  stat: {size: 7.8, color: "{slot.accent} deep", background: "{slot.accent} 20%"}
  flavor: {size: 7.5, italic: true, color: "#565e70"}
  note: {size: 6.5, shrinks_first: 5.5, color: "#565d6b"}
