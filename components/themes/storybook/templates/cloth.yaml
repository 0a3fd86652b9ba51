# Book cloth in the card's colour. It runs past the cut.
elements:
  - {shape: rect, fill: "{slot.accent} readable"}
  - {backdrop: cloth, color: black, patterns: [scales]}
