# The text look. The text has the card to itself, and a picture stays small.
size: standard
flexible: true
tidy: true
elements:
  - gap: 0
    stretch: true
    padding: [0.4, 0.5, 2.85, 0.5]
    panel: {fill: "{slot.accent}", stroke: "#241c17", line: 0.7, radius: 3, inset: 0.35}
    column:
      - {include: header, unless: &prompt {slot.heading: "", slot.poster: "", slot.picture: "", slot.crowded: "", slot.continued: ""}}
      # A prompt has no title to be known by, so it gets a picture.
      - if: *prompt
        padding: [1.8, 1.8, 0, 1.8]
        column:
          - stretch: true
            height: 25
            min_height: 18
            group:
              - {emblem: ["", "{slot.kind}", "{slot.clue}"], seed: "{slot.seed}", color: "{slot.tint}", scene: day, radius: 1.4}
              - {shape: rect, stroke: "#f0cb6e", line: 0.35, radius: 1.4}
              - padding: 0.6
                valign: top
                spread: true
                scan_mark: start
                row:
                  - {each: slot.left, include: gem}
                  - if: {slot.left: ""}
                    unless: {slot.sign: ""}
                    padding: 2.2
                    under: [{icon: seal, color: "{slot.accent} deep"}]
                    row: [{icon: "{slot.sign}", color: white, height: 3.4}]
                  - {shape: line, stroke: none, width: 0}
                  - {each: slot.right, include: gem}
      - {shape: line, stroke: none, height: 3.5, if: {slot.heading: "", slot.left: "", slot.right: "", slot.sign: ""}, unless: *prompt}
      - {include: type-line, raised: true, unless: *prompt}
      - {include: type-line, raised: true, overlap: 2.4, if: *prompt}
      - {shape: line, stroke: none, height: 3.2, if: {slot.type: "", slot.icons: ""}}
      - grow: true
        overlap: 2.4
        padding: [0, 1.8]
        column:
          - grow: true
            gap: 1.3
            padding: [3, 0.6, 1.2, 0.6]
            panel: {fill: "#fdf7e9", stroke: "#e2b955", line: 0.4, radius: 1.8, corners: scooped}
            under: [{backdrop: "{slot.accent}", color: "{slot.accent}", strength: 35%, inset: 1.4, patterns: [rays], if: {slot.heading: ""}}]
            column:
              - {image: "{slot.picture}", backing: true, height: 22, min_height: 11}
              - {include: full-body, grow: true}
              - {padding: [0, 1.2, 0.6, 1.2], column: [{include: tiles}]}
  - {text: "{slot.id}", box: [20, 82.45, 23, 1.8], style: id, color: "{slot.accent} contrast"}
