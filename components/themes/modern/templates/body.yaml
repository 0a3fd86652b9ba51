# The text. A deck's short ones are centred, and a very long one is set closer.
flexible: true
elements:
  - padding: [0.5, 1.8]
    valign: middle
    column:
      - {text: "{slot.body}", style: body, align: center, min_height: 14, max_size: 13, if: {slot.length: [none, line, short], slot.dense: "", slot.crowded: ""}}
      - {text: "{slot.body}", style: body, if: {slot.crowded: ""}, unless: {slot.length: [none, line, short], slot.dense: ""}}
      - {text: "{slot.body}", style: body, leading: 1.14, paragraph_spacing: 0.1, if: slot.crowded}
      - {text: "{slot.notes}", style: footnote}
      - {text: "{slot.continued}", style: caption, align: end}
