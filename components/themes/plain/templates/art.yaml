# The art look: an index card. It has no ground and no frame, so any cut will do.
size: standard
flexible: true
tidy: true
elements:
  - gap: 1.2
    padding: [0.5, 0.5, 2.4, 0.5]
    column:
      - include: header
      - {include: picture, unless: slot.wide, grow: true, height: 26, min_height: 12}
      - {include: body, unless: slot.wide}
      - if: slot.wide
        grow: true
        row: [{include: picture, width: 37, height: 12}, {include: body, grow: true, stretch: true}]
      - include: stats
  - {text: "{slot.id}", box: [8, 83.1, 47, 1.8], style: id}
