# The foot of a card: a plaque for each stat.
flexible: true
elements:
  - wrap: true
    align: center
    gap: 0.8
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 11
        gap: 0
        padding: [0.3, 1.2, 0.7, 1.2]
        align: center
        panel: {fill: "#fffaeb", stroke: "#b58a35", line: 0.3, radius: 2.6}
        column:
          - gap: 0.6
            align: center
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.9}
              - {text: "{item.value}", style: number, size: 14}
          - {text: "{item.label}", style: caption}
