# The top of a card, which a fanned hand shows. A cost is in a circle, and points in a square.
flexible: true
elements:
  - gap: 1.6
    scan_mark: start
    row:
      - {include: badge, each: slot.left}
      - {grow: true, column: [{text: "{slot.heading}", style: title, min_height: 10}]}
      - {include: badge, each: slot.right}
  - gap: 0.7
    column:
      - {shape: line, stroke: "{slot.accent} readable", line: 0.35, height: 0}
      - {shape: line, stroke: "{slot.accent} readable", line: 0.12, height: 0}
  # The card's kind. Its sign tells the colours apart in grey.
  - row:
      - {icon: "{slot.sign}", color: "{slot.accent} readable", height: 2.8}
      - {text: "{slot.type}", style: type}
      - {each: slot.icons, image: "{item.picture}", backing: true, width: 6, height: 6}
