# The text look: the words between two rules.
size: standard
flexible: true
tidy: true
elements:
  - gap: 1.2
    padding: [0.5, 0.5, 2.4, 0.5]
    column:
      - include: header
      - {image: "{slot.picture}", backing: true, height: 22, min_height: 11}
      - {include: full-body, grow: true}
      - include: stats
  - {text: "{slot.id}", box: [8, 83.1, 47, 1.8], style: id}
