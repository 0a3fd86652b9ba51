# The type of every template here. Sizes are in points, for a card 63 mm wide.
styles:
  title: {font: heading, bold: true, size: 16, last_size: 5, leading: 1.05, align: center, valign: middle, color: white, outline: "#2b2350", outline_width: 0.42, letter_spacing: 0.02}
  large: {font: heading, bold: true, size: 12, max_size: 30, last_size: 5, leading: 1.1, align: center, valign: middle, color: "#2b2350"}
  number: {font: heading, bold: true, size: 17, last_size: 5, leading: 1, align: center, valign: middle, color: "#2b2350"}
  caption: {font: body, bold: true, size: 6, min_size: 5, last_size: 3, leading: 1, align: center, valign: middle, color: "#2b2350"}
  type: {font: heading, bold: true, size: 8.5, last_size: 5, leading: 1.1, letter_spacing: 0.03, align: center, valign: middle, color: white}
  body: {font: body, size: 8.5, max_size: 11.5, last_size: 5, leading: 1.2, letter_spacing: -0.012, paragraph_spacing: 0.3, valign: middle, color: "#2b2350"}
  footnote: {font: body, size: 6, min_size: 5, last_size: 4, leading: 1.1, align: center, color: "#5c5580"}
  id: {font: body, size: 5, min_size: 3, align: center, valign: bottom, color: black}

  # Spans inside the body. Their sizes keep in step with its size.
  label: {bold: true, color: "{slot.accent} readable"}
  stat: {background: "#ffe9a6"}
  flavor: {size: 7.5, italic: true, color: "#5c5580"}
  note: {size: 6.5, shrinks_first: 5.5, color: "#5c5580"}
