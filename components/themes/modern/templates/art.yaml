# The art look. The picture takes the room that the text leaves.
size: standard
flexible: true
tidy: true
elements:
  - gap: 0
    panel: {fill: "{slot.accent}", stroke: "{slot.accent} readable", line: 0.2, radius: 3}
    column:
      - include: header
      - grow: true
        padding: 0.7
        column:
          - grow: true
            gap: 0.8
            padding: [0.6, 0.6, 3, 0.6]
            panel: {fill: white, radius: 2.4}
            column:
              - {include: picture, unless: slot.wide, grow: true, height: 24, min_height: 12}
              - include: type-line
              - {padding: [1.5, 1, 3.5, 1], column: [{text: "{slot.poster}", style: large, size: 12, max_size: 24}]}
              - {include: rules, unless: slot.wide}
              - if: slot.wide
                grow: true
                row: [{include: picture, width: 32, height: 12}, {include: rules, grow: true, stretch: true}]
              - include: stats
  - {text: "{slot.id}", box: [8, 82, 47, 1.8], style: id}
