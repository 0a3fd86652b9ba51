# The text of the text look, which grows to fill its card.
flexible: true
elements:
  - padding: [0.5, 2]
    column:
      - {text: "{slot.poster}", style: large, grow: true}
      - {text: "{slot.body}", style: body, grow: true, max_size: 16, align: center, if: slot.brief, unless: {slot.heading: ""}}
      - {text: "{slot.body}", style: body, grow: true, max_size: 19, font: heading, color: "{slot.accent} deep", align: center, if: {slot.brief: "true", slot.heading: ""}}
      - {text: "{slot.body}", style: body, grow: true, max_size: 12.5, if: {slot.brief: "", slot.crowded: ""}}
      - {text: "{slot.body}", style: body, grow: true, leading: 1.14, paragraph_spacing: 0.1, if: slot.crowded}
      - {text: "{slot.continued}", style: caption, align: end}
