# The front and the back of a tuck box: a book's cover. A thumb's notch is cut from the top of the front.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "{color} readable"}
  - {backdrop: cloth, color: black, patterns: [scales]}
  - padding: [8, 1, 1, 1]
    column:
      - grow: true
        padding: [4, 4, 6, 4]
        gap: 1.5
        align: center
        panel: {stroke: "#dcb964", line: 0.5}
        under: [{include: vines, with: {vine: "#dcb964"}}]
        column:
          - {emblem: ["{game.title}"], seed: "{game.title}", color: "#fbebbd", grow: true, height: 26, min_height: 8}
          - {text: "{game.title}", style: large, size: 14, max_size: 27, min_size: 3, color: "#fbebbd"}
          - {icon: fleuron, color: "#dcb964", width: 36, height: 4.3, optional: true}
          - {parts: ["{contents}", "{game.draft}"], join: " · ", style: caption, size: 9, min_size: 3, color: "#fbebbd"}
