# The text's panel. It is as high on every card, unless a long text needs more, and the text grows to fill it.
flexible: true
elements:
  - unless: {slot.body: "", slot.notes: "", slot.poster: "", slot.stat_columns: ""}
    if: {slot.crowded: ""}
    overlap: 2.6
    gap: 0.9
    padding: [2.3, 2.8, 2.3, 2.8]
    valign: middle
    under: &panel [{include: paper}]
    column:
      - {shape: line, stroke: none, height: 0.4, unless: {slot.type: "", slot.icons: ""}}
      - {text: "{slot.poster}", style: large, min_height: 23, max_size: 26, color: "#1b2236"}
      # The deck's usual text sets the height and the largest size for all of its cards.
      - if: {slot.stat_columns: "", slot.brief: "true"}
        unless: {slot.heading: ""}
        column:
          - &usual {text: "{slot.body}", style: rules, align: center, min_height: 13, max_size: 15, if: {slot.length: [none, line], slot.dense: ""}}
          - {<<: *usual, min_height: 18, max_size: 13, if: {slot.length: [short, medium, long], slot.dense: ""}}
          - {text: "{slot.body}", style: rules, min_height: 20, max_size: 13.5, if: slot.dense}
      - if: {slot.stat_columns: "", slot.brief: ""}
        unless: {slot.heading: ""}
        column:
          - {<<: *usual, min_height: 20, max_size: 12, if: {slot.length: [none, line, short], slot.dense: ""}}
          - {<<: *usual, min_height: 24, max_size: 11, if: {slot.length: medium, slot.dense: ""}}
          - &dense {text: "{slot.body}", style: rules, min_height: 20, max_size: 11.5, if: {slot.length: [none, line, short], slot.dense: "true"}}
          - {<<: *dense, min_height: 24, max_size: 11, if: {slot.length: medium, slot.dense: "true"}}
          - {<<: *dense, min_height: 32, max_size: 9, if: {slot.length: long, slot.stats: ""}}
          - {<<: *dense, min_height: 27, max_size: 9, if: {slot.length: long, slot.stats: "true"}}
      # With no title, the words are what the card is known by.
      - if: {slot.stat_columns: "", slot.heading: ""}
        column:
          - {<<: *usual, font: heading, min_height: 24, max_size: 20, if: {slot.length: [none, line, short], slot.dense: ""}}
          - {<<: *usual, min_height: 34, max_size: 13, if: {slot.length: [medium, long], slot.dense: ""}}
          - {<<: *dense, min_height: 38, max_size: 14, if: {slot.dense: "true"}}
      - if: slot.stat_columns
        gap: 1.3
        column:
          - {<<: *usual, min_height: 5, max_size: 11}
          - {<<: *usual, min_height: 13, max_size: 10.5, if: {slot.length: short, slot.dense: ""}}
          - {<<: *usual, min_height: 18, max_size: 9.5, if: {slot.length: medium, slot.dense: ""}}
          - {<<: *dense, min_height: 18, max_size: 9, if: {slot.dense: "true"}}
          - include: table
      - {text: "{slot.notes}", style: footnote}
      - &continued {text: "{slot.continued}", style: caption, align: end}
  # With no panel, the badges must still clear the type line.
  - {shape: line, stroke: none, height: 2.6, if: {slot.body: "", slot.notes: "", slot.poster: "", slot.stat_columns: "", slot.stats: "true"}, unless: {slot.type: "", slot.icons: ""}}
  # A very long one is set closer.
  - &crowded
    if: slot.crowded
    unless: {slot.picture: ""}
    overlap: 2.6
    padding: [2.8, 2, 1.7, 2]
    valign: middle
    under: *panel
    column:
      - {text: "{slot.poster}", style: large, color: "#1b2236"}
      - {text: "{slot.body}", style: body, max_size: 9, leading: 1.12, paragraph_spacing: 0.1}
      - *continued
  - {<<: *crowded, if: {slot.crowded: "true", slot.picture: ""}, unless: {}, grow: true}
