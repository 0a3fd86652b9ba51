# A number card's value and sign, for its corners.
flexible: true
elements:
  - min_width: 10
    padding: [1, 1]
    gap: 0.2
    align: center
    panel: {fill: "{slot.accent}", stroke: "{slot.accent} 50%", line: 0.25}
    column:
      - {text: "{slot.figure}", style: number, size: 19, color: "{slot.accent} contrast"}
      - {icon: "{slot.sign}", color: "{slot.accent} contrast", height: 4.5}
