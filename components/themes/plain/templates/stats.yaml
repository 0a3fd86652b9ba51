# The foot of a card: the stats under a rule.
flexible: true
elements:
  - {shape: line, stroke: "{slot.accent} readable", line: 0.12, height: 0, if: slot.stats}
  - wrap: true
    spread: true
    align: right
    gap: 0.4
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 8.6
        gap: 0
        padding: [0, 0.4]
        align: center
        column:
          - gap: 0.3
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 5, if: &few {slot.stat_count: [1, 2, 3]}}
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3, unless: *few}
              - {text: "{item.value}", style: number, size: 19, if: *few}
              - {text: "{item.value}", style: number, size: 11.5, unless: *few}
          - {text: "{item.label}", style: caption}
