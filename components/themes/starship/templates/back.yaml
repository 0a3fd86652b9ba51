# The backs: a scanner among the stars. With no frame, a printer's drift doesn't show.
size: standard
flexible: true
elements:
  - {shape: rect, fill: "#0f1a2b"}
  - {backdrop: "{deck.name}", color: "{slot.deck_accent} 50%", strength: 130%, patterns: [circuit]}
  - if: {slot.back_picture: "", slot.back_text: ""}
    padding: 3
    gap: 3
    align: center
    valign: middle
    column:
      - width: 44
        height: 44
        min_height: 14
        optional: true
        group:
          - {icon: reticle, color: "{slot.deck_accent} 45%"}
          - {padding: [3, 8], column: [{emblem: [], seed: "{deck.name}", color: white, halo: "{slot.deck_accent} readable", grow: true}]}
      - {text: "{deck.name}", style: large, size: 14, max_size: 19, min_size: 3, letter_spacing: 0.1, color: white}
  - {image: "{slot.back_picture}", fit: fill}
  - padding: 3
    column:
      - grow: true
        padding: 3
        under: [{image: art/panel.svg, slice: 25%, border: 4}]
        column: [{text: "{slot.back_text}", style: large, max_size: 22, grow: true}]
