# The art look: a banner, a picture, a ribbon and a panel of text, in a frame of the card's colour.
size: standard
flexible: true
tidy: true
elements:
  - gap: 0
    stretch: true
    padding: [0.5, 0.5, 2.85, 0.5]
    panel: {fill: "{slot.accent}", stroke: "#241c17", line: 0.7, radius: 3, inset: 0.35}
    column:
      - {include: banner, raised: true}
      - {shape: line, stroke: none, height: 6, if: {slot.heading: "", slot.left: "", slot.sign: ""}}
      - grow: true
        overlap: 4.2
        gap: 0
        padding: [0, 1.8]
        column:
          - {include: picture, unless: slot.wide, grow: true, height: 11}
          # Where there is no picture, the ribbon must still clear the banner.
          - {shape: line, stroke: none, height: 5.5, standby: true, if: {slot.picture: "", slot.wide: "", slot.crowded: "", slot.continued: ""}}
          - {shape: line, stroke: none, height: 5.5, if: {slot.picture: "", slot.wide: ""}, unless: {slot.crowded: "", slot.continued: ""}}
          - {include: type-line, overlap: 2.7, raised: true, unless: slot.wide}
          - {include: rules, unless: slot.wide}
          - if: slot.wide
            grow: true
            row:
              - {include: picture, width: 34, height: 12}
              - {grow: true, stretch: true, gap: 0, padding: [4.6, 0, 0, 0], column: [{include: type-line, raised: true}, {include: rules, grow: true}]}
          - {include: table, if: slot.stat_columns}
      - {shape: line, stroke: none, height: 8.4, if: {slot.body: "", slot.notes: "", slot.poster: "", slot.stats: "true", slot.stat_columns: ""}, unless: {slot.type: "", slot.icons: ""}}
      - {include: badges, overlap: 8.2, unless: slot.stat_columns}
  - {text: "{slot.id}", box: [20, 82.45, 23, 1.8], style: id, color: "{slot.accent} contrast"}
