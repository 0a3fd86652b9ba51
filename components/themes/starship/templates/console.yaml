# The card's kind on a tab, and its text on a panel.
flexible: true
elements:
  - gap: 0
    valign: middle
    column:
      - include: tab
      - padding: [1.1, 0.4]
        under: [{image: art/panel.svg, slice: 25%, border: 3}]
        column: [{include: body}]
