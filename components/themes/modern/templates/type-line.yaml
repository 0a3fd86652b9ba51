# The card's kind, and its icons.
flexible: true
elements:
  - unless: {slot.type: "", slot.icons: ""}
    padding: [0, 1.8]
    row:
      - {icon: "{slot.sign}", color: "{slot.accent} readable", height: 3.2, if: slot.left, unless: {slot.type: ""}}
      - {text: "{slot.type}", style: type}
      - {shape: line, stroke: "{slot.accent} 40%", line: 0.25, grow: true, height: 0}
      - {wrap: true, gap: 0.6, row: [{each: slot.icons, image: "{item.picture}", backing: true, width: 6, height: 6}]}
