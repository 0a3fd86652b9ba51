# The foot of a card: a readout for each stat.
flexible: true
elements:
  - wrap: true
    spread: true
    align: right
    gap: 0.4
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 8.6
        gap: 0
        padding: [0.8, 0.5, 0.6, 0.5]
        align: center
        panel: {fill: "#1b2c45", stroke: "{slot.accent} 70%", line: 0.35, radius: 1.4, corners: cut}
        column:
          - gap: 0.3
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} 30%", height: 5, if: &few {slot.stat_count: [1, 2, 3]}}
              - {icon: "{item.icon}", color: "{slot.accent} 30%", height: 3, unless: *few}
              - {text: "{item.value}", style: number, size: 19, if: *few}
              - {text: "{item.value}", style: number, size: 11.5, unless: *few}
          - {text: "{item.label}", style: readout}
