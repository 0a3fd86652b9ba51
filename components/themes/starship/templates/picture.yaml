# The card's own art on a screen. With none, a scanner shows an emblem.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, fill: "#dfe8f1"}
      - {image: "{slot.picture}", backing: true, fit: auto}
      - &edge {shape: rect, stroke: "{slot.accent} 70%", line: 0.3}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {shape: rect, gradient: ["{slot.tint} readable", "#0a1220"], radial: true}
      - {backdrop: "{slot.seed}", color: "{slot.tint} 45%", patterns: [circuit, stars, rings, rays, stripes]}
      - {image: art/brackets.svg, slice: 25%, border: 4.4}
      - padding: 2.6
        column:
          - {emblem: ["{slot.subject}", "{slot.kind}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint} 12%", grow: true}
      - *edge
