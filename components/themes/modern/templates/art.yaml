# The art look: a title on the card's colour, a picture that runs to the frame, and one panel for the text.
size: standard
flexible: true
tidy: true
elements:
  - gap: 0
    stretch: true
    padding: [0.9, 0.9, 2.6, 0.9]
    panel: {fill: "{slot.accent}", stroke: "{slot.accent} deep", line: 0.6, radius: 3.05, inset: 0.3}
    column:
      - {include: header, raised: true}
      - {include: picture, grow: true, height: 11, unless: {slot.heading: ""}, if: {slot.wide: ""}}
      # With no title, the picture starts at the top, under the corners' numbers.
      - {include: picture, grow: true, height: 20, overlap: 11.8, if: {slot.heading: "", slot.wide: ""}}
      - {include: clearance, standby: true, if: {slot.picture: "", slot.wide: "", slot.crowded: "", slot.continued: ""}}
      - {include: clearance, if: {slot.picture: "", slot.wide: ""}, unless: {slot.crowded: "", slot.continued: ""}}
      - {include: type-line, unless: slot.wide}
      - {include: rules, unless: slot.wide}
      - if: slot.wide
        grow: true
        gap: 0.4
        row:
          - {include: picture, width: 34, height: 12}
          - grow: true
            stretch: true
            gap: 0
            column:
              - include: clearance
              - include: type-line
              - grow: true
                overlap: 2.6
                padding: [2.6, 1, 1.4, 1]
                valign: middle
                panel: {fill: "{slot.accent} 4%", radius: 2.2}
                column: [{text: "{slot.poster}", style: large}, {include: body}, {include: table, if: slot.stat_columns}]
      - {include: badges, unless: slot.stat_columns}
  - {text: "{slot.id}", box: [20, 82.55, 23, 1.8], style: id, color: "{slot.accent} contrast"}
