# The top of a card, which a fanned hand shows. A cost is on a coin, and points on a shield.
flexible: true
elements:
  - padding: [0.3, 0.4, 0, 0.4]
    gap: 0.4
    scan_mark: start
    row:
      - {include: badge, each: slot.left}
      - {grow: true, padding: [0.3, 0.9], column: [{text: "{slot.heading}", style: title, align: start, min_height: 10}]}
      - {include: badge, each: slot.right}
