# The card's own art, or else an emblem, which gives its room up to a long text.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, radius: 1.6, fill: "{slot.accent} 9%"}
      - {image: "{slot.picture}", backing: true, fit: auto, radius: 1.6}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {shape: rect, radius: 1.6, gradient: ["{slot.accent} 36%", "#fff3d6"]}
      - {backdrop: "{slot.seed}", color: "{slot.tint}", strength: 150%, radius: 1.6}
      - padding: 1.6
        column:
          - emblem: ["{slot.subject}", "{slot.kind}"]
            chosen: "{slot.icon}"
            seed: "{slot.seed}"
            color: white
            halo: "{slot.tint} readable"
            grow: true
            max_height: 39
