# A badge for each of a few stats, from corner to corner.
flexible: true
elements:
  - spread: true
    align: right
    valign: top
    gap: 0.1
    scan_mark: end
    row: [{each: slot.stats, include: gem}]
