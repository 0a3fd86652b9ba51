# Many or long stats, as a table: each has its icon and its name on the left, and its number on the right.
flexible: true
elements:
  - if: slot.stats
    padding: [0.7, 0, 0, 0]
    column:
      - wrap: true
        gap: 0.5
        padding: 0.9
        scan_mark: end
        panel: {fill: "#fdf7e9", stroke: "{slot.accent} deep", line: 0.4, radius: 1.8}
        row:
          # A width only says how many share a line. Then they grow to fill it.
          - if: {slot.stat_columns: 1}
            each: slot.stats
            width: 42
            grow: true
            padding: [0, 1.6]
            gap: 1.2
            panel: &cell {fill: "{slot.accent} 16%", radius: 1}
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.8}
              - {icon: diamond, color: "{slot.accent} 60%", width: 3.8, height: 2, if: {item.icon: ""}}
              - {text: "{item.label}", style: cell, max_size: 9, height: 5.4, grow: true}
              - &leader {shape: line, stroke: "{slot.accent} 50%", line: 0.25, dashed: true, height: 0, grow: true, if: {item.label: ""}}
              - {text: "{item.value}", style: number, size: 11, min_height: 5.4, align: end, color: "{slot.accent} deep"}
          - &half
            if: {slot.stat_columns: 2}
            each: slot.stats
            width: 19
            grow: true
            padding: [0, 0.9]
            gap: 0.6
            panel: *cell
            row:
              - {icon: "{item.icon}", color: "{slot.accent} readable", height: 2.9}
              - {icon: diamond, color: "{slot.accent} 60%", width: 2.9, height: 1.6, if: {item.icon: ""}}
              - {text: "{item.label}", style: cell, max_size: 7, height: 4.3, grow: true}
              - *leader
              - {text: "{item.value}", style: number, size: 10, min_height: 4.3, align: end, color: "{slot.accent} deep"}
          - {<<: *half, if: {slot.stat_columns: 3}, width: 13}
