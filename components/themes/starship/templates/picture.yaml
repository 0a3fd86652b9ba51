# The card's own art on a screen. With none, a scanner shows an emblem.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, fill: "#dfe8f1"}
      - {image: "{slot.picture}", backing: true, fit: window}
      - &edge {shape: rect, stroke: "{slot.accent} 70%", line: 0.3}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint}", scene: night}
      - {image: art/brackets.svg, slice: 25%, border: 4.4}
      - *edge
