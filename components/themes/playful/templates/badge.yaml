# One number of the header. A cost is on a white sticker, and points on a yellow one.
flexible: true
elements:
  - gap: 0
    align: center
    column:
      - min_width: 11
        min_height: 11
        padding: [0, 1.7]
        align: center
        under:
          - {image: art/white-sticker.svg, slice: 45%, border: 4.9, if: {item.role: cost}}
          - {image: art/yellow-sticker.svg, slice: 45%, border: 4.9, unless: {item.role: cost}}
        row: [{text: "{item.value}", style: number, size: 16}]
      - overlap: 2
        align: center
        row:
          - padding: [0.35, 1.2]
            panel: {fill: "#2b2350", radius: 1.4}
            row: [{text: "{item.label}", style: caption, color: white}]
