# The art look: a page with a framed picture, which takes the room that the text leaves.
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
      - unless: slot.wide
        grow: true
        gap: 0
        padding: [0, 1.2]
        column:
          - {include: picture, grow: true, height: 31, min_height: 15}
          - {include: ribbon, overlap: 2.4}
      - {include: body, unless: slot.wide}
      - if: slot.wide
        grow: true
        padding: [0, 0, 0, 1.2]
        row:
          - {include: picture, width: 32, height: 12}
          - {grow: true, valign: middle, column: [{include: ribbon}, {include: body}]}
      - include: stats
  - {text: "{slot.id}", box: [8, 81.9, 47, 1.8], style: id}
