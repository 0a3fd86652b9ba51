# What a token says, in a column.
size: 40x40
flexible: true
elements:
  - gap: 0.6
    align: center
    valign: middle
    column:
      - {image: "{slot.picture}", backing: true, grow: true, height: 12, min_height: 5}
      - emblem: ["{slot.subject}", "{slot.kind}"]
        if: {slot.picture: "", slot.figure: "", slot.icons: ""}
        unless: {slot.title: ""}
        seed: "{slot.seed}"
        color: "{slot.accent} readable"
        grow: true
        optional: true
        height: 13
        min_height: 8
      - {align: center, row: [{each: slot.icons, image: "{item.picture}", backing: true, width: 7, height: 7}]}
      - {text: "{slot.figure}", style: large, size: 18, min_size: 4, max_size: 72, leading: 1, grow: true, min_height: 7}
      - {text: "{slot.value_label}", style: caption, size: 7, min_size: 3}
      - {text: "{slot.title}", style: large, size: 15, max_size: 15, min_size: 4, last_size: 3}
      - {text: "{slot.body}", style: body, size: 9, max_size: 9, min_size: 5, last_size: 4, align: center}
      - include: tiles
