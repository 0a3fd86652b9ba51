# The card's own art, as a snapshot. With none, an emblem sits on a cloud.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - include: bubble
      - {image: "{slot.picture}", backing: true, fit: auto, radius: 4}
      - {shape: rect, radius: 4, stroke: "#2b2350", line: 0.5}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {icon: puff, meant: true}
      - padding: 2.2
        column:
          - {emblem: ["{slot.subject}", "{slot.kind}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint} readable", halo: white, grow: true}
