# The foot of a card: a readout for each stat.
flexible: true
elements:
  - wrap: true
    align: center
    gap: 0.8
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 12
        gap: 0
        padding: [0.8, 0.9, 0.6, 0.9]
        align: center
        panel: {fill: "#1b2c45", stroke: "{slot.accent} 70%", line: 0.25}
        column:
          - gap: 0.7
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} 30%", height: 3.7}
              - {text: "{item.value}", style: number, size: 12}
          - {text: "{item.label}", style: readout}
