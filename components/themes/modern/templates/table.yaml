# Many or long stats, as a grid: each has its name on the left, and its number on the right.
flexible: true
elements:
  - if: slot.stats
    wrap: true
    gap: 0.5
    scan_mark: end
    row:
      # A width only says how many share a line. Then they grow to fill it.
      - if: {slot.stat_columns: 1}
        each: slot.stats
        width: 38
        grow: true
        spread: true
        padding: [0, 1.6]
        gap: 1.2
        panel: &cell {fill: "{slot.accent} 16%", radius: 1.2}
        row:
          - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.8, if: {item.label: ""}}
          - {text: "{item.label}", style: cell, max_size: 10, height: 5.6, grow: true}
          - {text: "{item.value}", style: number, size: 12, min_height: 5.6, align: end, color: "#1b2236"}
      - if: {slot.stat_columns: 2}
        unless: &many {slot.stat_count: [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]}
        each: slot.stats
        width: 18
        grow: true
        spread: true
        padding: [0, 1.1]
        gap: 0.7
        panel: *cell
        row:
          - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3, if: {item.label: ""}}
          - {text: "{item.label}", style: cell, max_size: 8, height: 4.8, grow: true}
          - {text: "{item.value}", style: number, size: 11.5, min_height: 4.8, align: end, color: "#1b2236"}
      - &close
        if: {slot.stat_columns: 2, <<: *many}
        each: slot.stats
        width: 18
        grow: true
        spread: true
        padding: [0, 0.8]
        gap: 0.4
        panel: *cell
        row:
          - {icon: "{item.icon}", color: "{slot.accent} readable", height: 2.6, if: {item.label: ""}}
          - {text: "{item.label}", style: cell, max_size: 7, height: 3.5, grow: true}
          - {text: "{item.value}", style: number, size: 9, min_height: 3.5, align: end, color: "#1b2236"}
      - {<<: *close, if: {slot.stat_columns: 3, <<: *many}, width: 12.4}
      - {<<: *close, if: {slot.stat_columns: 3}, unless: *many, width: 12.4, padding: [0.6, 0.9]}
