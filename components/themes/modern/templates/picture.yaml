# The card's own art, or else an emblem in a scene, which gives its room up to a long text.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, radial: true, gradient: [white, "{slot.accent} 35%"], stops: [0.3, 1]}
      - {backdrop: "{slot.accent}", color: "{slot.accent}", patterns: [rays]}
      - {padding: [1.2, 0, 0, 0], column: [{image: "{slot.picture}", backing: true, fit: window, grow: true}]}
      - &keyline {shape: rect, stroke: "#f0cb6e", line: 0.35}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "{slot.tint}", scene: day, headroom: 2}
      - *keyline
      - if: slot.missing_picture
        padding: [6.5, 1, 1, 1]
        column:
          - align: right
            row: [{padding: [0.3, 1], panel: {fill: white, radius: 1}, row: [{text: "{slot.missing_picture}", style: footnote, size: 5}]}]
