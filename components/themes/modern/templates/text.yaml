# The text look. The words have the card to themselves, and a picture stays small.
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
      # A prompt has no title to be known by, so it gets a picture.
      - {include: picture, height: 27, min_height: 20, overlap: 11.8, unless: {slot.length: [none, line]}, if: &prompt {slot.heading: "", slot.subject: "", slot.poster: "", slot.picture: "", slot.crowded: "", slot.continued: "", slot.length: [none, line, short, medium]}}
      - {include: picture, height: 40, min_height: 20, overlap: 11.8, if: {<<: *prompt, slot.length: [none, line]}}
      # So does one that only has its kind for a heading.
      - {include: picture, height: 28, min_height: 16, unless: {slot.heading: ""}, if: &untitled {slot.subject: "", slot.poster: "", slot.picture: "", slot.crowded: "", slot.continued: "", slot.length: [none, line, short, medium]}}
      - {include: picture, height: 26, min_height: 13, unless: {slot.picture: ""}}
      - {include: clearance, standby: true, if: *untitled}
      - {include: clearance, if: {slot.picture: ""}, unless: *untitled}
      - include: type-line
      - grow: true
        overlap: 2.6
        padding: [2.8, 1.2, 2, 1.2]
        under: [{include: paper}]
        column:
          - {include: full-body, grow: true}
          - {padding: [0, 1.2], if: slot.stat_columns, column: [{include: table}]}
          - {padding: [0, 1.2], column: [{text: "{slot.notes}", style: footnote}]}
      - {include: badges, unless: slot.stat_columns}
  - {text: "{slot.id}", box: [20, 82.55, 23, 1.8], style: id, color: "{slot.accent} contrast"}
