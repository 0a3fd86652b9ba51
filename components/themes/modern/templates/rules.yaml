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
      - &brief {text: "{slot.body}", style: rules, min_height: 23, max_size: 13, align: center, if: slot.brief, unless: slot.stats}
      - {<<: *brief, min_height: 16, unless: {slot.stats: ""}}
      - &usual {text: "{slot.body}", style: rules, min_height: 23, min_size: 8, align: center, if: {slot.brief: "", slot.dense: ""}, unless: slot.stats}
      - {<<: *usual, min_height: 17, unless: {slot.stats: ""}}
      - {text: "{slot.body}", style: rules, min_height: 25, if: slot.dense}
      - {text: "{slot.notes}", style: footnote}
      - &continued {text: "{slot.continued}", style: caption, align: end}
      - {shape: line, stroke: none, height: 6.2, if: slot.stats}
  # A very long one is set closer.
  - if: slot.crowded
    overlap: 2.2
    padding: [2.3, 1.4, 1.1, 1.4]
    valign: middle
    panel: {<<: *panel, corners: round}
    column:
      - {text: "{slot.poster}", style: large, color: "{slot.accent} deep"}
      - {text: "{slot.body}", style: body, leading: 1.12, paragraph_spacing: 0.1}
      - *continued
