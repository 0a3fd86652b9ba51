# The card's own art, or else an emblem in a scene, which gives its room up to a long text.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, radial: true, gradient: ["{slot.accent} 8%", "{slot.accent} 40%"], stops: [0.2, 1], radius: 2.2}
      - {backdrop: "{slot.accent}", color: "{slot.accent}", patterns: [rays], radius: 2.2}
      # The panel lies over the foot of the ground, and hides none of the art.
      - padding: [0, 0, 2.1, 0]
        column: [{image: "{slot.picture}", backing: true, fit: window, clip: rect, radius: 1.6, grow: true}]
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint}", scene: day, radius: 2.2}
      - if: slot.missing_picture
        padding: 1
        column:
          - align: center
            row: [{padding: [0.3, 1], panel: {fill: white, radius: 1}, row: [{text: "{slot.missing_picture}", style: footnote, size: 5}]}]
