# The text look. The text has the card to itself, and a picture stays small.
size: standard
flexible: true
tidy: true
elements:
  - gap: 0
    panel: {fill: "{slot.accent}", stroke: "{slot.accent} readable", line: 0.2, radius: 3}
    column:
      - include: header
      - {shape: line, stroke: none, height: 6, if: {slot.heading: "", slot.left: "", slot.right: "", slot.sign: ""}}
      - grow: true
        padding: 0.7
        column:
          - grow: true
            gap: 1.3
            padding: [1.3, 1, 3, 1]
            panel: {fill: "{slot.accent} 4%", radius: 2.4}
            column:
              - include: type-line
              - {image: "{slot.picture}", backing: true, height: 22, min_height: 11}
              - {include: full-body, grow: true}
              - include: stats
  - {text: "{slot.id}", box: [8, 82, 47, 1.8], style: id}
