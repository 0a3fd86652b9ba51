# The foot of a card: a sweet for each stat.
flexible: true
elements:
  - wrap: true
    align: center
    gap: 0.9
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 11.5
        gap: 0
        padding: [0.7, 1.3, 0.9, 1.3]
        align: center
        panel: {fill: "#fff3c4", stroke: "#2b2350", line: 0.4, radius: 3.4}
        column:
          - gap: 0.6
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.8}
              - {text: "{item.value}", style: number, size: 12.5}
          - {text: "{item.label}", style: caption}
