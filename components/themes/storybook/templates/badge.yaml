# One number of the header, with its name below. Its picture stretches round a long one.
flexible: true
elements:
  - gap: 0
    align: center
    column:
      - min_height: 9.6
        align: center
        min_width: 9.6
        padding: [0, 2, 0.5, 2]
        under:
          - {image: art/coin.svg, slice: 45%, border: 4.3, if: {item.role: cost}}
          - {image: art/shield.svg, slice: 45%, border: 4.3, unless: {item.role: cost}}
        row: [{text: "{item.value}", style: number, size: 16}]
      - {text: "{item.label}", style: caption, size: 5.8}
