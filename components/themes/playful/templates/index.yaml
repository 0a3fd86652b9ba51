# A number card's value and sign, for its corners.
flexible: true
elements:
  - min_width: 10.5
    min_height: 10.5
    padding: 1.2
    gap: 0
    align: center
    valign: middle
    panel: {fill: white, stroke: "#2b2350", line: 0.5, radius: 4}
    column:
      - {text: "{slot.figure}", style: number, size: 19}
      - {icon: "{slot.sign}", color: "{slot.accent} readable", height: 4.5}
