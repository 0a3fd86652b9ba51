# The front and the back of a tuck box. A thumb's notch is cut from the top of the front.
size: standard
flexible: true
elements:
  - {shape: rect, gradient: ["{color} readable", "#0a1220"], radial: true}
  - {backdrop: "{game.title}", color: "#7fd6ee", patterns: [circuit]}
  - padding: [9, 2, 2, 2]
    gap: 2.5
    column:
      - grow: true
        stretch: true
        height: 30
        min_height: 18
        group:
          - {icon: reticle, color: "#7fd6ee"}
          - {padding: [7, 12], column: [{emblem: ["{game.title}"], seed: "{game.title}", color: white, grow: true}]}
      - padding: 3
        under: [{image: art/amber-panel.svg, slice: 25%, border: 4}]
        column: [{text: "{game.title}", style: large, size: 14, max_size: 22, min_size: 3}]
      - {parts: ["{contents}", "{game.draft}"], join: " · ", style: readout, size: 8.5, min_size: 3}
