# The front and the back of a tuck box. A thumb's notch is cut from the top of the front.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "#ffd84d"}
  - {backdrop: "{game.title}", color: white, strength: 220%, patterns: [rays]}
  - padding: [9, 2, 2, 2]
    gap: 2.5
    column:
      - {text: "{game.title}", style: title, max_size: 28, min_size: 3, outline_width: 0.8}
      - grow: true
        stretch: true
        height: 30
        min_height: 12
        group:
          - {icon: puff, meant: true}
          - {padding: 2.2, column: [{emblem: ["{game.title}"], seed: "{game.title}", color: "{color} readable", halo: white, grow: true}]}
      - padding: [1.4, 3]
        panel: {fill: "{color} readable", radius: 3}
        column: [{parts: ["{contents}", "{game.draft}"], join: " · ", style: type, min_size: 3}]
