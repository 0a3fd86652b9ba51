# The card's own art in a gilt frame. With none, an emblem stands in a painted scene.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, fill: "#eddaab"}
      - {image: "{slot.picture}", backing: true, fit: window}
      - &frame {shape: rect, stroke: "#b58a35", line: 0.7}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint}", scene: day}
      - *frame
