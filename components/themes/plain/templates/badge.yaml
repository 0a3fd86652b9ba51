# One number of the header, with its name below.
flexible: true
elements:
  - min_width: 10.4
    min_height: 10.4
    padding: [0.3, 1.2, 0.7, 1.2]
    gap: 0
    align: center
    valign: middle
    under:
      - {shape: rect, radius: 5.2, stroke: black, line: 0.2, if: {item.role: cost}}
      - {shape: rect, stroke: black, line: 0.2, unless: {item.role: cost}}
    column:
      - {text: "{item.value}", style: number}
      - {text: "{item.label}", style: caption, size: 5.5}
