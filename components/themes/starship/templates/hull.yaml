# The dark ground, which runs past the cut.
elements:
  - {shape: rect, fill: "#0f1a2b"}
  - {backdrop: hull, color: "{slot.accent} 60%", strength: 45%, patterns: [hexes]}
