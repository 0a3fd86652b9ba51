# The text look. The text has the card to itself, and a picture stays small.
size: standard
flexible: true
tidy: true
elements:
  - gap: 0
    stretch: true
    padding: [0.4, 0.5, 2.85, 0.5]
    panel: {fill: "{slot.accent}", stroke: "#241c17", line: 0.7, radius: 3, inset: 0.35}
    column:
      - include: header
      - if: {slot.heading: "", slot.left: "", slot.right: "", slot.sign: "", slot.crowded: ""}
        padding: [1.6, 0, 0.6, 0]
        align: center
        row: [{icon: flourish, color: "{slot.accent} contrast", width: 40, height: 5}]
      - {include: type-line, raised: true}
      - {shape: line, stroke: none, height: 3.4, if: {slot.type: "", slot.icons: ""}}
      - grow: true
        overlap: 2.4
        padding: [0, 1.8]
        column:
          - grow: true
            gap: 1.3
            padding: [3, 0.6, 1.2, 0.6]
            panel: {fill: "#fdf7e9", stroke: "#e2b955", line: 0.4, radius: 1.8, corners: scooped}
            under: [{backdrop: "{slot.accent}", color: "{slot.accent}", strength: 35%, inset: 1.4, patterns: [rays], if: {slot.heading: ""}}]
            column:
              - {image: "{slot.picture}", backing: true, height: 22, min_height: 11}
              - {include: full-body, grow: true}
              - {padding: [0, 1.2, 0.6, 1.2], column: [{include: tiles}]}
  - {text: "{slot.id}", box: [20, 82.45, 23, 1.8], style: id, color: "{slot.accent} contrast"}
