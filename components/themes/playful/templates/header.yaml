# The top of a card, which a fanned hand shows. The numbers are on stickers.
flexible: true
elements:
  - gap: 0.4
    scan_mark: start
    row:
      - {include: badge, each: slot.left}
      - {grow: true, padding: [0.5, 0.6], column: [{text: "{slot.heading}", style: title, align: start, min_height: 10.5}]}
      - {include: badge, each: slot.right}
