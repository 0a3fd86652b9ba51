# The text's panel. It is as high on every card, unless a long text needs more, and the text grows to fill it.
flexible: true
elements:
  - unless: {slot.body: "", slot.notes: "", slot.poster: ""}
    if: {slot.crowded: ""}
    overlap: 2.2
    gap: 0.6
    padding: [3.3, 2.7, 1.8, 2.7]
    valign: middle
    panel: &panel {fill: "#fdf7e9", stroke: "{slot.accent} deep", line: 0.4, radius: 1.8, corners: scooped}
    under: [{shape: rect, stroke: "#d8b96c", line: 0.2, radius: 1.8, corners: scooped, inset: 0.75}]
    column:
      - {text: "{slot.poster}", style: large, min_height: 23, max_size: 24, color: "{slot.accent} deep"}
      # The deck's usual text sets the height and the largest size for all of its cards.
      - &usual {text: "{slot.body}", style: rules, align: center, min_height: 6, max_size: 11, if: {slot.length: [none, line], slot.dense: ""}}
      - {<<: *usual, min_height: 15, if: {slot.length: short, slot.dense: "", slot.stats: ""}}
      - {<<: *usual, min_height: 12, if: {slot.length: short, slot.dense: "", slot.stats: "true"}}
      - {<<: *usual, min_height: 23, max_size: 9.5, if: {slot.length: medium, slot.dense: "", slot.stats: ""}}
      - {<<: *usual, min_height: 20, max_size: 9, if: {slot.length: medium, slot.dense: "", slot.stats: "true"}}
      - &dense {text: "{slot.body}", style: rules, min_height: 21, max_size: 9.5, if: {slot.length: [none, line, short, medium], slot.dense: "true"}}
      - {<<: *dense, min_height: 32, max_size: 9, if: {slot.length: long, slot.stats: ""}}
      - {<<: *dense, min_height: 25, max_size: 9, if: {slot.length: long, slot.stats: "true"}}
      - {text: "{slot.notes}", style: footnote}
      - &continued {text: "{slot.continued}", style: caption, align: end}
      - {shape: line, stroke: none, height: 6.2, if: {slot.stats: "true", slot.stat_columns: ""}}
  # A very long one is set closer.
  - if: slot.crowded
    overlap: 2.2
    padding: [2.3, 1.4, 1.1, 1.4]
    valign: middle
    panel: {<<: *panel, corners: round}
    column:
      - {text: "{slot.poster}", style: large, color: "{slot.accent} deep"}
      - {text: "{slot.body}", style: body, max_size: 9, leading: 1.12, paragraph_spacing: 0.1}
      - *continued
