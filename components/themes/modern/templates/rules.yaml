# The text on a panel of its own. A very long one is set closer.
flexible: true
elements:
  - if: {slot.crowded: ""}
    padding: [1.4, 2]
    valign: middle
    panel: {fill: "#f8f3e8", stroke: "{slot.accent} 30%", line: 0.2, radius: 1.8}
    column:
      - {text: "{slot.body}", style: body}
      - {text: "{slot.continued}", style: caption, align: end}
  - if: slot.crowded
    padding: [0.5, 1.8]
    valign: middle
    panel: {fill: "#f8f3e8", radius: 1.8}
    column:
      - {text: "{slot.body}", style: body, leading: 1.14, paragraph_spacing: 0.1}
      - {text: "{slot.continued}", style: caption, align: end}
