# The type of every template here. Sizes are in points, for a card 63 mm wide.
styles:
  title: {font: heading, bold: true, size: 13.5, last_size: 5, leading: 1.05, letter_spacing: 0.02, valign: middle, color: white}
  large: {font: heading, bold: true, size: 12, max_size: 28, last_size: 5, leading: 1.1, align: center, valign: middle, color: "#0f1a2b"}
  number: {font: heading, bold: true, size: 16, last_size: 5, leading: 1, align: center, valign: middle, color: white}
  caption: {font: body, bold: true, size: 6.2, min_size: 5, last_size: 3, leading: 1, align: center, valign: middle, color: "#44566e"}
  readout: {font: body, bold: true, size: 6.2, min_size: 5, last_size: 3, leading: 1, align: center, valign: middle, color: "#c5d6e8"}
  type: {font: heading, bold: true, size: 7.5, last_size: 5, leading: 1.1, letter_spacing: 0.08, valign: middle, color: "{slot.accent} contrast"}
  body: {font: body, size: 8.5, max_size: 11.5, last_size: 5, leading: 1.2, paragraph_spacing: 0.3, valign: middle, color: "#0a1220"}
  footnote: {font: body, size: 6, min_size: 5, last_size: 4, leading: 1.1, align: center, color: "#3b4c63"}
  id: {font: body, size: 5, min_size: 3, letter_spacing: 0.1, align: center, valign: bottom, color: "#b4c4d8"}

  # Spans inside the body. Their sizes keep in step with its size.
  label: {bold: true, color: "{slot.accent} readable"}
  stat: {background: "#cfdce9"}
  flavor: {size: 7.5, italic: true, color: "#3b4c63"}
  note: {size: 6.5, shrinks_first: 5.5, color: "#3b4c63"}
