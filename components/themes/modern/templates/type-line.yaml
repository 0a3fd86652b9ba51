# The card's kind, and its icons.
flexible: true
elements:
  - unless: {slot.type: "", slot.icons: ""}
    padding: [0.5, 2.2]
    panel: {fill: "{slot.accent} 16%", radius: 1.4}
    row:
      - {icon: "{slot.sign}", color: "{slot.accent} deep", height: 3.2, if: slot.left, unless: {slot.type: ""}}
      - {text: "{slot.type}", style: type, color: "{slot.accent} deep"}
      - {shape: line, stroke: none, grow: true, height: 0}
      - {wrap: true, gap: 0.6, row: [{each: slot.icons, image: "{item.picture}", backing: true, width: 6, height: 6}]}
