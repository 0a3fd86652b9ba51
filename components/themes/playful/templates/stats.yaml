# The foot of a card: badges for a few stats, or a table for many.
flexible: true
elements:
  - unless: slot.stat_columns
    spread: true
    align: right
    valign: top
    gap: 0.1
    scan_mark: end
    row:
      - each: slot.stats
        gap: 0
        align: center
        column:
          - include: gem
          - overlap: 1.2
            align: center
            row:
              - padding: [0.3, 0.8]
                panel: {fill: "#1b2236", radius: 1.3}
                row:
                  - {icon: "{item.icon}", color: white, height: 2.2, if: {item.label: ""}}
                  - {text: "{item.label}", style: caption, size: 6.2, color: white}
  - {if: slot.stat_columns, padding: 1, panel: {fill: white, radius: 2}, column: [{include: table}]}
