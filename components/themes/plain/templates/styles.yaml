# The type of every template here. Sizes are in points, for a card 63 mm wide.
styles:
  title: {font: heading, size: 13.5, last_size: 5, leading: 1.08, valign: middle, color: black}
  large: {font: heading, size: 12, max_size: 26, last_size: 5, leading: 1.15, align: center, valign: middle, color: black}
  number: {font: heading, size: 15, last_size: 5, leading: 1, align: center, valign: middle, color: black}
  caption: {font: body, size: 6, min_size: 5, last_size: 3, leading: 1.05, align: center, valign: middle, color: "#333333"}
  type: {font: body, size: 7.5, last_size: 5, leading: 1.15, letter_spacing: 0.08, features: [small-caps], valign: middle, color: "{slot.accent} readable"}
  body: {font: body, size: 8, max_size: 10.5, last_size: 5, leading: 1.28, letter_spacing: -0.012, paragraph_spacing: 0.35, valign: middle, color: black}
  footnote: {font: body, size: 6, min_size: 5, last_size: 4, leading: 1.1, align: center, color: "#444444"}
  id: {font: body, size: 5, min_size: 3, align: center, valign: bottom, color: "#666666"}

  # Spans inside the body. Their sizes keep in step with its size.
  label: {font: body, bold: true, features: [small-caps]}
  stat: {background: "#f1f1f1"}
  flavor: {size: 7.3, italic: true, color: "#444444"}
  note: {size: 6.5, shrinks_first: 5.5, color: "#444444"}
