# Tokens, tiles and round cards. The ground runs to the edge, to hide a crooked cut.
size: 40x40
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "{slot.accent} 18%"}
  - gap: 0.6
    align: center
    valign: middle
    column:
      - {image: "{slot.picture}", grow: true, height: 12, min_height: 5}
      - {align: center, row: [{each: slot.icons, image: "{item.picture}", width: 7, height: 7}]}
      - {text: "{slot.figure}", style: number, size: 18, min_size: 4, max_size: 72, grow: true, min_height: 7}
      - {text: "{slot.value_label}", style: caption, size: 7, min_size: 3}
      - {text: "{slot.title}", style: large, size: 11, min_size: 4, last_size: 3, max_size: 18}
      - {text: "{slot.body}", style: body, size: 7.5, max_size: 10, min_size: 5, last_size: 4, align: center}
      - include: stats
