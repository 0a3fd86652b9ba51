# The text of the text look, which grows to fill its card.
flexible: true
elements:
  - padding: [0.5, 2]
    column:
      - {text: "{slot.poster}", style: large, grow: true}
      - &body {text: "{slot.body}", style: body, grow: true, max_size: 14, align: center, if: {slot.dense: "", slot.crowded: ""}, unless: {slot.heading: ""}}
      - {<<: *body, max_size: 15, font: heading, color: "{slot.accent} deep", if: {slot.dense: "", slot.crowded: "", slot.heading: ""}, unless: {}}
      - {text: "{slot.body}", style: body, grow: true, max_size: 11, if: {slot.dense: "true", slot.crowded: ""}}
      - {text: "{slot.body}", style: body, grow: true, leading: 1.14, paragraph_spacing: 0.1, if: slot.crowded}
      - {text: "{slot.continued}", style: caption, align: end}
