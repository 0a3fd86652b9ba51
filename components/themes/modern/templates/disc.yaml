# A number card's value, set large.
elements:
  - padding: [1, 4]
    column:
      - {text: "{slot.figure}", style: number, max_size: 110, grow: true}
