# The card's own art. With none, a small emblem in a ring.
flexible: true
elements:
  - {image: "{slot.picture}", backing: true}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    padding: [0.5, 0]
    align: center
    row:
      - width: 37
        stretch: true
        group:
          - {emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint} readable", opacity: 75%, halo: white}
          - {icon: ring, color: "{slot.accent} readable", meant: true}
