# What lies across the foot of the picture: the card's kind, its icons, and a stat if it has only one.
flexible: true
elements:
  - &line
    unless: &lone-stat {slot.stat_count: 1, slot.stat_columns: "", slot.stats: "true"}
    overlap: 5
    raised: true
    padding: [0, 2.4]
    valign: bottom
    row:
      - &kind
        unless: {slot.type: "", slot.icons: ""}
        min_height: 5
        padding: [0.6, 2.2]
        panel: {fill: "#1b2236", stroke: "#ffd76a", line: 0.3, radius: 2.5}
        row:
          - {icon: "{slot.sign}", color: white, height: 2.8, if: slot.left, unless: {slot.type: ""}}
          - {text: "{slot.type}", style: kind}
          - {wrap: true, gap: 0.6, panel: {fill: white, radius: 1}, row: [{each: slot.icons, image: "{item.picture}", backing: true, width: 6, height: 6}]}
  - <<: *line
    if: *lone-stat
    unless: {}
    overlap: 12
    spread: true
    row:
      - *kind
      - {shape: line, stroke: none, width: 0}
      - each: slot.stats
        min_width: 12
        min_height: 12
        gap: 0
        padding: [0.4, 1.3]
        align: center
        valign: middle
        panel: {fill: "#1b2236", stroke: "#ffd76a", line: 0.5, radius: 4}
        column:
          - {text: "{item.value}", style: badge}
          - {text: "{item.label}", style: caption, size: 6.8, color: white}
