# The foot of a card: the stats under a rule.
flexible: true
elements:
  - {shape: line, stroke: "{slot.accent} readable", line: 0.12, height: 0, if: slot.stats}
  - wrap: true
    align: center
    gap: 0.8
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 10
        gap: 0
        padding: [0, 0.9]
        align: center
        column:
          - gap: 0.6
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.6}
              - {text: "{item.value}", style: number, size: 12.5}
          - {text: "{item.label}", style: caption}
