# The card's own art, or else an emblem in a landscape, which gives its room up to a long text.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, radius: 1.8, fill: "{slot.accent} 9%"}
      - {image: "{slot.picture}", backing: true, fit: auto, radius: 1.8}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {emblem: ["{slot.subject}", "{slot.kind}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint}", scene: day, radius: 1.8}
