# The type line and the panel overlap the picture. Where there is none, they overlap this.
flexible: true
elements:
  - gap: 0
    column:
      - {shape: line, stroke: none, height: 2.6}
      - {shape: line, stroke: none, height: 2.4, unless: {slot.type: "", slot.icons: ""}}
      - {shape: line, stroke: none, height: 7, if: {slot.stat_count: 1, slot.stat_columns: "", slot.stats: "true"}}
