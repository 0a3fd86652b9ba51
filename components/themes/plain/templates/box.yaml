# The front and the back of a tuck box. A thumb's notch is cut from the top of the front.
size: standard
flexible: true
elements:
  - padding: [9, 3, 3, 3]
    gap: 3
    align: center
    valign: middle
    column:
      - width: 28
        height: 28
        min_height: 8
        group:
          - {emblem: ["{game.title}"], seed: "{game.title}", color: "{color} readable", opacity: 75%, halo: white}
          - {icon: ring, color: "{color} readable", meant: true}
      - {text: "{game.title}", style: large, max_size: 22, min_size: 3}
      - {shape: line, stroke: "{color} readable", line: 0.3, width: 20, height: 0}
      - {parts: ["{contents}", "{game.draft}"], join: " · ", style: caption, size: 8, min_size: 3}
