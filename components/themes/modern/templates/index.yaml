# A number card's value and sign, for its corners.
flexible: true
elements:
  - min_width: 8
    gap: 0.3
    align: center
    column:
      - {text: "{slot.figure}", style: number, size: 21}
      - {icon: "{slot.sign}", color: "{slot.accent} readable", height: 5}
