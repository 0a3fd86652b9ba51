# The top of the art look, which a fanned hand shows: the cost, the title and the points.
flexible: true
elements:
  - gap: 0
    scan_mark: start
    valign: top
    row:
      - {each: slot.left, include: gem, raised: true}
      # With no number there, the corner shows the kind's sign, which tells the colours apart in grey.
      - if: {slot.left: ""}
        unless: {slot.sign: ""}
        raised: true
        padding: 3.4
        under: [{icon: seal, color: "{slot.accent} deep"}]
        row: [{icon: "{slot.sign}", color: white, height: 5}]
      - grow: true
        overlap: 3
        padding: [1.3, 1]
        row:
          - grow: true
            padding: [0.85, 3]
            panel: {fill: "#fffaf0", stroke: "{slot.accent} deep", line: 0.4, radius: 2.2, corners: cut}
            under: [{shape: rect, stroke: "#c9a04a", line: 0.2, radius: 1.8, corners: cut, inset: 0.65}]
            row:
              - {text: "{slot.heading}", style: title, grow: true, min_height: 7.6, align: center, color: "{slot.accent} deep"}
              # A card whose text leaves no room for a picture keeps its emblem here.
              - emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"]
                seed: "{slot.seed}"
                color: "{slot.accent} readable"
                height: 6.5
                standby: true
                if: {slot.picture: "", slot.icon: "", slot.crowded: "", slot.continued: "", slot.right: ""}
                unless: {slot.heading: ""}
      - {each: slot.right, include: gem, overlap: 3}
