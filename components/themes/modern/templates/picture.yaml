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
      - {shape: rect, radius: 1.8, gradient: ["{slot.tint} 62%", "{slot.tint} 24%", "#ffe9b8"], stops: [0, 0.38, 0.72]}
      - {backdrop: "{slot.seed}", color: "{slot.tint} readable", strength: 230%, radius: 1.8, patterns: [forest, town, valley, coast, dunes]}
      - padding: [2.2, 1, 2.2, 1]
        column:
          - emblem: ["{slot.subject}", "{slot.kind}"]
            chosen: "{slot.icon}"
            seed: "{slot.seed}"
            color: "{slot.tint} deep"
            sigil_size: 13
            grow: true
            max_height: 31
