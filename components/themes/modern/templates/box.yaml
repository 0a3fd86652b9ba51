# The front and the back of a tuck box. A thumb's notch is cut from the top of the front.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "{color} 10%"}
  - {backdrop: "{game.title}", color: "{color}", patterns: [rays]}
  - padding: [9, 2, 2, 2]
    gap: 3
    align: center
    column:
      - {emblem: ["{game.title}"], seed: "{game.title}", color: "{color} readable", halo: white, grow: true, height: 30, min_height: 10}
      - padding: 3
        panel: {fill: "{color}", radius: 3}
        column: [{text: "{game.title}", style: large, size: 14, max_size: 24, min_size: 3, color: "{color} contrast"}]
      - {parts: ["{contents}", "{game.draft}"], join: " · ", style: caption, size: 8.5, min_size: 3, color: "{color} readable"}
