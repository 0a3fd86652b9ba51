# The foot of a card: a tile for each stat.
flexible: true
elements:
  - wrap: true
    align: center
    gap: 0.8
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 10
        gap: 0.2
        padding: [0.7, 0.8]
        align: center
        panel: {fill: "{slot.accent} 13%", radius: 1.6}
        column:
          - gap: 0.6
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.9}
              - {text: "{item.value}", style: number, size: 12.5}
          - {text: "{item.label}", style: caption}
