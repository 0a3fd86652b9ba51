# The backs: a book's cover. Nothing lies near the cut, so that a printer's drift doesn't show.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "{slot.deck_accent} readable"}
  - {backdrop: cloth, color: black, patterns: [scales]}
  - if: {slot.back_picture: "", slot.back_text: ""}
    padding: 3
    gap: 2
    align: center
    valign: middle
    column:
      - width: 42
        height: 42
        min_height: 14
        optional: true
        group:
          - {icon: wreath, color: "#dcb964"}
          - {padding: [3, 10], column: [{emblem: [], seed: "{deck.name}", color: "#fbebbd", grow: true}]}
      - {text: "{deck.name}", style: large, size: 16, max_size: 24, min_size: 3, color: "#fbebbd"}
      - {icon: fleuron, color: "#dcb964", width: 36, height: 4.3, optional: true}
  - {image: "{slot.back_picture}", fit: fill}
  - padding: 3
    column:
      - grow: true
        padding: 3
        under: [{include: page}]
        column: [{text: "{slot.back_text}", style: large, max_size: 22, grow: true, color: "#33220f"}]
