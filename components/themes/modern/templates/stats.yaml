# The foot of a card: a badge for each stat, from corner to corner.
flexible: true
elements:
  - &line
    if: &few {slot.stat_count: [1, 2, 3, 4, 5]}
    spread: true
    align: right
    valign: top
    gap: 0.1
    scan_mark: end
    row: [{each: slot.stats, include: gem}]
  - {<<: *line, if: {}, unless: *few, wrap: true}
