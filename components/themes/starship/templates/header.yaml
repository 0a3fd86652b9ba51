# The top of a card, which a fanned hand shows. A lit bar in the card's colour runs below it.
flexible: true
elements:
  - gap: 1.4
    scan_mark: start
    row:
      - {include: badge, each: slot.left}
      - grow: true
        gap: 0
        column:
          - {text: "{slot.heading}", style: title, min_height: 9}
          - gap: 0.4
            row:
              - {shape: rect, fill: "{slot.accent} 80%", height: 0.9, grow: true}
              - {icon: vents, color: "{slot.accent} 80%", width: 7.2, height: 1.2, meant: true}
      - {include: badge, each: slot.right}
