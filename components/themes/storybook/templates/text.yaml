# The text look: a page with a flourish above and below the words.
size: standard
flexible: true
tidy: true
elements:
  - include: cloth
  - gap: 0.8
    padding: [1.2, 1.2, 3.6, 1.2]
    under: [{include: page}]
    column:
      - include: header
      - include: ribbon
      - {image: "{slot.picture}", backing: true, height: 22, min_height: 11}
      - &flourish {align: center, unless: slot.crowded, row: [{icon: fleuron, color: "#a87d2a", width: 36, height: 4.3, optional: true}]}
      - {include: full-body, grow: true}
      - *flourish
      - include: stats
  - {text: "{slot.id}", box: [8, 81.9, 47, 1.8], style: id}
