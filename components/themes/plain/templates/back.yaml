# The backs: the deck's name on white. With no frame, a printer's drift doesn't show.
size: standard
flexible: true
elements:
  - if: {slot.back_picture: "", slot.back_text: ""}
    padding: 3
    gap: 3
    align: center
    valign: middle
    column:
      - width: 24
        height: 24
        min_height: 10
        optional: true
        group:
          - {emblem: [], seed: "{deck.name}", color: "{slot.deck_accent} readable", opacity: 75%, halo: white}
          - {icon: ring, color: "{slot.deck_accent} readable", meant: true}
      - {text: "{deck.name}", style: large, max_size: 17, min_size: 3}
  - {image: "{slot.back_picture}", fit: fill}
  - {padding: 3, column: [{text: "{slot.back_text}", style: large, max_size: 20, grow: true}]}
