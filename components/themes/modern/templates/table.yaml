# Many or long stats, as a grid of bars: each has its name, and its number on a dark cap.
flexible: true
elements:
  - if: slot.stats
    wrap: true
    gap: 0.5
    scan_mark: end
    row:
      # A width only says how many share a line. Then they grow to fill it.
      - &bar
        if: {slot.stat_columns: 1}
        each: slot.stats
        width: 42
        grow: true
        spread: true
        padding: [0, 0, 0, 1.8]
        gap: 1.2
        panel: {fill: "{slot.accent} 20%", radius: 1.7}
        row:
          - &sign {icon: "{item.icon}", color: "{slot.accent} readable", height: 3.8, if: {item.label: ""}}
          - &name {text: "{item.label}", style: cell, max_size: 10, height: 5.6, grow: true}
          - &cap
            min_width: 12
            padding: [0, 1.4]
            align: center
            panel: {fill: "{slot.accent} deep", radius: 1.7}
            row: [&number {text: "{item.value}", style: number, size: 12, min_height: 5.6, color: white}]
      # Side by side, the cap comes first, so that no number lies nearer to its neighbour's name.
      - &half
        <<: *bar
        if: {slot.stat_columns: 2}
        unless: &many {slot.stat_count: [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23, 24]}
        width: 18
        spread: false
        padding: [0, 0.6, 0, 0]
        gap: 1
        row:
          - {<<: *cap, min_width: 6.5, padding: [0, 0.8], row: [{<<: *number, size: 11, min_height: 4.8}]}
          - {<<: *sign, height: 3}
          - {<<: *name, max_size: 8, height: 4.8}
      - &close
        <<: *half
        if: {slot.stat_columns: 2, <<: *many}
        unless: {}
        gap: 0.6
        row:
          - {<<: *cap, min_width: 4.5, padding: [0, 0.6], row: [{<<: *number, size: 8.5, min_height: 3.5}]}
          - &small-sign {<<: *sign, height: 2.6}
          - {<<: *name, max_size: 7, height: 3.5}
      - {<<: *close, if: {slot.stat_columns: 3, <<: *many}, width: 12.4}
      - <<: *close
        if: {slot.stat_columns: 3}
        unless: *many
        width: 12.4
        row:
          - {<<: *cap, min_width: 5, padding: [0, 0.6], row: [{<<: *number, size: 9, min_height: 4.7}]}
          - *small-sign
          - {<<: *name, max_size: 7.5, height: 4.7}
