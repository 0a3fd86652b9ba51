# The art look: the picture stands on the card's ground, above a bubble of text.
size: standard
flexible: true
tidy: true
elements:
  - {include: ground, with: {pattern: "{slot.seed}"}}
  - gap: 1.2
    padding: [0.3, 0.5, 2.9, 0.5]
    column:
      - include: header
      - {include: picture, unless: slot.wide, grow: true, height: 32, min_height: 15}
      - {include: speech, unless: slot.wide}
      - if: slot.wide
        grow: true
        gap: 1.5
        row: [{include: picture, width: 32, height: 12}, {include: speech, grow: true}]
      - include: stats
  - {text: "{slot.id}", box: [8, 83.1, 47, 1.8], style: id}
