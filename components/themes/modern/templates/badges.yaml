# Two to four stats, on the frame at the foot. Two take the corners, with their names beside them.
flexible: true
elements:
  - if: {slot.stat_count: 2, slot.stats: "true"}
    overlap: 1.8
    spread: true
    scan_mark: end
    row:
      - each: slot.stats
        if: {item.place: 1}
        gap: 0.8
        row:
          - include: gem
          - &name
            padding: [1.8, 0, 0, 0]
            row:
              - {icon: "{item.icon}", color: "{slot.accent} contrast", height: 3.4, if: {item.label: ""}}
              - {text: "{item.label}", style: caption, font: heading, size: 8.5, color: "{slot.accent} contrast"}
      - {shape: line, stroke: none, width: 0}
      - {each: slot.stats, if: {item.place: 2}, gap: 0.8, row: [*name, {include: gem}]}
  - if: {slot.stats: "true"}
    unless: {slot.stat_count: [1, 2]}
    overlap: 1.8
    gap: 0.2
    valign: top
    scan_mark: end
    row:
      - each: slot.stats
        grow: true
        gap: 0.2
        align: center
        column:
          - {align: center, row: [{include: gem}]}
          - {icon: "{item.icon}", color: "{slot.accent} contrast", height: 2.8, if: {item.label: ""}}
          - {text: "{item.label}", style: caption, size: 7.5, min_height: 2.8, color: "{slot.accent} contrast"}
  # With no badges here, a scan mark still needs its room.
  - {scan_mark: end, row: [], if: {slot.stats: ""}}
  - {scan_mark: end, row: [], if: {slot.stats: "true", slot.stat_count: 1}}
