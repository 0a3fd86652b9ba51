# The backs. The ground runs to the edge and has no frame, so that a printer's drift doesn't show.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "{slot.deck_accent} 10%"}
  - if: {slot.back_picture: "", slot.back_text: ""}
    group:
      - {backdrop: "{deck.name}", color: "{slot.deck_accent}", patterns: [rays]}
      - padding: 3
        gap: 3
        align: center
        valign: middle
        column:
          - {emblem: [], seed: "{deck.name}", color: "{slot.deck_accent} readable", halo: white, width: 32, height: 32, optional: true}
          - {text: "{deck.name}", style: large, size: 20, max_size: 20, min_size: 3, color: "{slot.deck_accent} readable"}
  - {image: "{slot.back_picture}", fit: fill}
  - padding: 3
    column:
      - {text: "{slot.back_text}", style: large, max_size: 22, grow: true, color: "{slot.deck_accent} readable"}
