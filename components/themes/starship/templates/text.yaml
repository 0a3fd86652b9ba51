# The text look: one large panel.
size: standard
flexible: true
tidy: true
elements:
  - include: hull
  - gap: 1
    padding: [0.3, 0.3, 2.3, 0.3]
    column:
      - include: header
      - {panel: {fill: "#dfe8f1"}, column: [{image: "{slot.picture}", backing: true, height: 22, min_height: 11}]}
      - grow: true
        gap: 0
        column:
          - include: tab
          - grow: true
            padding: [1, 0.2]
            under: [{image: art/panel.svg, slice: 25%, border: 3}]
            column: [{include: full-body, grow: true}]
      - include: stats
  - {text: "{slot.id}", box: [8, 83.1, 47, 1.8], style: id}
