# The art look: a screen, a row of readouts and a panel of text.
size: standard
flexible: true
tidy: true
elements:
  - include: hull
  - gap: 1
    padding: [0.3, 0.3, 2.3, 0.3]
    column:
      - include: header
      - {include: picture, unless: slot.wide, grow: true, height: 29, min_height: 13}
      - {include: console, unless: slot.wide}
      - if: slot.wide
        grow: true
        row: [{include: picture, width: 32, height: 12}, {include: console, grow: true, stretch: true}]
      - include: stats
  - {text: "{slot.id}", box: [8, 83.1, 47, 1.8], style: id}
