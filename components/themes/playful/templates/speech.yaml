# The text in a bubble, with the card's kind on its rim.
flexible: true
elements:
  - gap: 0.2
    padding: [0, 0.6, 1.2, 0.6]
    under:
      - {include: bubble, if: &kindless {slot.type: "", slot.sign: "", slot.icons: ""}}
      - unless: {slot.body: ""}
        padding: [2.3, 0, 0, 0]
        column: [{group: [{include: bubble}], grow: true, stretch: true, height: 1, unless: *kindless}]
    column:
      - include: tag
      - {padding: [1, 0, 0, 0], column: [{include: body}], if: *kindless}
      - {include: body, unless: *kindless}
