# The foot of a card: a tile for each stat.
flexible: true
elements:
  - wrap: true
    gap: 0.6
    scan_mark: end
    row:
      - each: slot.stats
        grow: true
        min_width: 9.6
        gap: 0.1
        padding: 0.7
        align: center
        panel: {fill: "{slot.accent} 12%", radius: 1.6}
        column:
          - {text: "{item.label}", style: caption}
          - gap: 0.5
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.8}
              - {text: "{item.value}", style: number, size: 12.5, color: "#1d212a"}
