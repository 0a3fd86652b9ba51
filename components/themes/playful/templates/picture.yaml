# The card's own art, as a snapshot. With none, an emblem stands in a scene.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - include: bubble
      - {image: "{slot.picture}", backing: true, fit: window, radius: 4}
      - {shape: rect, radius: 4, stroke: "#2b2350", line: 0.5}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint}", scene: day, radius: 4}
      - {shape: rect, radius: 4, stroke: "#2b2350", line: 0.5}
