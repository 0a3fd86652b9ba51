# The text look: one large bubble.
size: standard
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "{slot.accent} 70%"}
  - gap: 1.2
    padding: [0.3, 0.5, 2.9, 0.5]
    column:
      - include: header
      - grow: true
        padding: [1.4, 0.4]
        under: [{include: bubble}]
        column:
          - include: tag
          - {image: "{slot.picture}", backing: true, height: 22, min_height: 11}
          - {include: full-body, grow: true}
      - include: stats
  - {text: "{slot.id}", box: [8, 83.1, 47, 1.8], style: id}
