# The card's own art, or else an emblem, which gives its room up to a long text.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, radius: 1.6, fill: "{slot.accent} 10%"}
      - {image: "{slot.picture}", fit: auto, radius: 1.6}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {shape: rect, radius: 1.6, gradient: ["{slot.accent} 8%", "{slot.accent} 34%"], radial: true}
      - {backdrop: "{slot.seed}", color: "{slot.accent}", radius: 1.6}
      - padding: 2.4
        column:
          - {emblem: ["{slot.subject}", "{slot.kind}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.accent} readable", grow: true}
