# The top of a card, which a fanned hand shows: the cost, the title and the points.
flexible: true
elements:
  - padding: [1.1, 1.3]
    gap: 0.4
    scan_mark: start
    row:
      - each: slot.left
        min_width: 9.6
        min_height: 9.6
        gap: 0
        padding: [0.3, 1.1]
        align: center
        valign: middle
        panel: {fill: white, radius: 2.2}
        column: &badge
          - {text: "{item.value}", style: number}
          - {text: "{item.label}", style: caption, size: 5.5}
      - grow: true
        padding: [0, 1.3]
        column: [{text: "{slot.heading}", style: title, min_height: 9.4}]
      - each: slot.right
        min_width: 9.6
        min_height: 9.6
        gap: 0
        padding: [0.3, 1.1]
        align: center
        valign: middle
        panel: {fill: "#ffe9a8", radius: 4.8}
        column: *badge
