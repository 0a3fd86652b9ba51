# The card's own art in a gilt frame. With none, an emblem glows against a painted sky.
flexible: true
elements:
  - unless: {slot.picture: ""}
    stretch: true
    group:
      - {shape: rect, fill: "#eddaab"}
      - {image: "{slot.picture}", backing: true, fit: auto}
      - &frame {shape: rect, stroke: "#b58a35", line: 0.7}
  - if: {slot.picture: "", slot.continued: "", slot.crowded: ""}
    stretch: true
    optional: true
    group:
      - {shape: rect, fill: "{slot.tint} readable"}
      - {shape: rect, gradient: [transparent, "#1d130c"], stops: [0.35, 1], radial: true, opacity: 45%}
      - {backdrop: "{slot.seed}", color: "#ffe9b0", strength: 75%, patterns: [rays, hills, peaks, waves, stars, clouds]}
      - {include: vines, with: {vine: "#dcb964"}}
      - padding: [2.4, 6, 3.4, 6]
        column:
          - {emblem: ["{slot.subject}", "{slot.kind}"], chosen: "{slot.icon}", seed: "{slot.seed}", color: "#fbebbd", grow: true}
      - *frame
