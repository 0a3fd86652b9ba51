# The text of the text look, which grows to fill its card.
flexible: true
elements:
  - padding: [0.5, 2]
    column:
      - {text: "{slot.poster}", style: large, grow: true}
      - &body {text: "{slot.body}", style: body, grow: true, max_size: 16, align: center, if: {slot.dense: "", slot.crowded: ""}, unless: {slot.heading: ""}}
      # The deck's usual text sets the largest size for all of its cards.
      - &prompt {<<: *body, font: heading, leading: 1.12, max_size: 26, if: {slot.dense: "", slot.crowded: "", slot.heading: "", slot.length: [none, line]}, unless: {}}
      - {<<: *prompt, max_size: 18, if: {slot.dense: "", slot.crowded: "", slot.heading: "", slot.length: short}}
      - {<<: *prompt, max_size: 16, if: {slot.dense: "", slot.crowded: "", slot.heading: "", slot.length: [medium, long]}}
      - {text: "{slot.body}", style: body, grow: true, max_size: 16, if: {slot.dense: "true", slot.crowded: ""}, unless: {slot.length: long}}
      - {text: "{slot.body}", style: body, grow: true, max_size: 11, if: {slot.dense: "true", slot.crowded: "", slot.length: long}}
      - {text: "{slot.body}", style: body, grow: true, leading: 1.14, paragraph_spacing: 0.1, if: slot.crowded}
      - {text: "{slot.continued}", style: caption, align: end}
