# One number on a badge whose shape tells what it is, with its name on a tab below.
flexible: true
elements:
  - gap: 0
    align: center
    column:
      - unless: {item.badge: wide}
        padding: [1.6, 1.6, 1.8, 1.6]
        align: center
        under: [{icon: "badge-{item.badge}", color: "{slot.accent} readable"}]
        row:
          - {text: "{item.value}", style: badge, width: 8.6, height: 8.4, unless: &one-of-many {slot.stat_count: 4, item.role: stat}}
          - {text: "{item.value}", style: badge, size: 16, width: 7, height: 6.8, if: *one-of-many}
      - if: {item.badge: wide}
        min_width: 10
        padding: [1.1, 1.4, 2.2, 1.4]
        align: center
        panel: {fill: "#fffaf0", stroke: "{slot.accent} deep", line: 0.4, radius: 1.8, corners: cut}
        row: [{text: "{item.value}", style: number, size: 13, color: "{slot.accent} deep"}]
      - overlap: 1.6
        align: center
        row:
          - gap: 0.2
            padding: [0.3, 0.6]
            panel: {fill: "#241c17", radius: 1}
            row:
              - {icon: "{item.icon}", color: "#f0cb6e", height: 2.2, if: {item.badge: [other, wide]}}
              - {text: "{item.label}", style: caption, size: 6.2, color: white}
