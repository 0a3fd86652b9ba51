# One number of the header. A cost is in a white frame, and points are lit in amber.
flexible: true
elements:
  - min_width: 10.5
    min_height: 10.2
    padding: [0.5, 1.1]
    gap: 0
    align: center
    valign: middle
    under:
      - {image: art/panel.svg, slice: 25%, border: 2.4, if: {item.role: cost}}
      - {image: art/amber-panel.svg, slice: 25%, border: 2.4, unless: {item.role: cost}}
    column:
      - {text: "{item.value}", style: number, color: "#0f1a2b"}
      - {text: "{item.label}", style: caption, size: 5.8, color: "#0f1a2b"}
