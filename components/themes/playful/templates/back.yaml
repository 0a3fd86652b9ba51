# The backs: a cloud on confetti. With no frame, a printer's drift doesn't show.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "{slot.deck_accent} 85%"}
  - {backdrop: "{deck.name}", color: white, strength: 170%, patterns: [confetti]}
  - if: {slot.back_picture: "", slot.back_text: ""}
    padding: 3
    gap: 2
    align: center
    valign: middle
    column:
      - width: 38
        height: 38
        min_height: 14
        optional: true
        group:
          - {icon: puff, meant: true}
          - {padding: [3, 6], column: [{emblem: [], seed: "{deck.name}", color: "{slot.deck_accent} readable", grow: true}]}
      - {text: "{deck.name}", style: title, max_size: 24, min_size: 3, outline_width: 0.7}
  - {image: "{slot.back_picture}", fit: fill}
  - padding: 3
    column:
      - grow: true
        padding: 3
        under: [{include: bubble}]
        column: [{text: "{slot.back_text}", style: large, max_size: 22, grow: true}]
