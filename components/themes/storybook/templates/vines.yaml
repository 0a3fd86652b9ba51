# A vine in each corner of the box, in the colour {vine}.
flexible: true
elements:
  - padding: 1.2
    gap: 0
    column:
      - {grow: true, valign: top, gap: 0, row: [{icon: vine, color: "{vine}", height: 6.2}, {shape: line, stroke: none, grow: true}, {icon: vine, color: "{vine}", height: 6.2, rotate: 90}]}
      - {gap: 0, row: [{icon: vine, color: "{vine}", height: 6.2, rotate: 270}, {shape: line, stroke: none, grow: true}, {icon: vine, color: "{vine}", height: 6.2, rotate: 180}]}
