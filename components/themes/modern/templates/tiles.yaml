# A low tile for each stat, where badges would take too much room.
flexible: true
elements:
  - wrap: true
    spread: true
    align: center
    gap: 0.6
    scan_mark: end
    row:
      - each: slot.stats
        min_width: 9.6
        gap: 0.1
        padding: [0.7, 0.7, 0.4, 0.7]
        align: center
        panel: {fill: "#1b2236", radius: 1.6}
        column:
          - {text: "{item.label}", style: caption, color: white}
          - gap: 0.5
            align: center
            row:
              - {icon: "{item.icon}", color: "#ffd23c", height: 4.4}
              - {text: "{item.value}", style: number, size: 14, color: white}
