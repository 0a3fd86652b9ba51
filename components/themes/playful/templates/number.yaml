# The number look: a value on a cloud, and an index in two corners for a fanned hand.
size: standard
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "{slot.accent} 75%"}
  - {backdrop: "{slot.accent}", color: white, strength: 130%, patterns: [rays, dots, confetti, zigzags]}
  - padding: 0.9
    gap: 1
    column:
      - valign: top
        min_height: 14.5
        scan_mark: start
        row:
          - include: index
          - {text: "{slot.type}", style: title, size: 11, outline_width: 0.4, align: end, grow: true, min_height: 8}
          - {each: slot.icons, image: "{item.picture}", backing: true, width: 7, height: 7}
      - {image: "{slot.picture}", backing: true, grow: true, height: 16, min_height: 8}
      - unless: {slot.figure: ""}
        grow: true
        stretch: true
        height: 22
        min_height: 11
        optional: true
        group:
          - {icon: puff, meant: true}
          - padding: [2, 9]
            column: [{text: "{slot.figure}", style: number, max_size: 92, grow: true, color: "{slot.accent}", outline: "#2b2350", outline_width: 0.8}]
      - {text: "{slot.value_label}", style: title, size: 10, outline_width: 0.4}
      - {text: "{slot.title}", style: title, unless: {slot.figure: ""}}
      - {text: "{slot.title}", style: title, max_size: 30, grow: true, if: {slot.figure: ""}}
      - padding: [1.2, 2]
        under: [{include: bubble}]
        column:
          - {text: "{slot.body}", style: body, align: center}
          - {text: "{slot.continued}", style: caption}
      # Room for the second index, which gives way to a long text.
      - {row: [{shape: line, stroke: none, height: 0, unless: slot.crowded}], min_height: 14.5, scan_mark: end}
      - {shape: line, stroke: none, height: 1.6, if: slot.crowded}
  - rotate: 180
    unless: slot.crowded
    group: [{padding: 0.9, valign: top, scan_mark: start, row: [{include: index}]}]
  - {text: "{slot.id}", box: [18, 83.1, 27, 1.8], style: id}
