# The number look: a value in outline, and an index in two corners for a fanned hand.
size: standard
flexible: true
tidy: true
elements:
  - padding: 1
    gap: 0.5
    column:
      - valign: top
        min_height: 13
        scan_mark: start
        row:
          - include: index
          - {text: "{slot.type}", style: type, size: 9, align: end, grow: true, min_height: 7}
          - {each: slot.icons, image: "{item.picture}", backing: true, width: 7, height: 7}
      - {image: "{slot.picture}", backing: true, grow: true, height: 16, min_height: 8}
      - unless: {slot.figure: ""}
        grow: true
        stretch: true
        height: 22
        min_height: 11
        optional: true
        group:
          - {icon: ring, color: "{slot.accent} readable", unless: slot.wide, meant: true}
          - padding: [2, 11]
            column: [{text: "{slot.figure}", style: number, max_size: 90, grow: true, color: "{slot.accent} 10%", outline: "{slot.accent} readable"}]
      - {text: "{slot.value_label}", style: caption, size: 8}
      - {text: "{slot.title}", style: title, align: center, unless: {slot.figure: ""}}
      - {text: "{slot.title}", style: large, grow: true, if: {slot.figure: ""}}
      - {text: "{slot.body}", style: body, align: center}
      - {text: "{slot.continued}", style: caption}
      # Room for the second index, which gives way to a long text.
      - {row: [{shape: line, stroke: none, height: 0, unless: slot.crowded}], min_height: 13, scan_mark: end}
      - {shape: line, stroke: none, height: 1.6, if: slot.crowded}
  - rotate: 180
    unless: slot.crowded
    group: [{padding: 1, valign: top, scan_mark: start, row: [{include: index}]}]
  - {text: "{slot.id}", box: [18, 83.1, 27, 1.8], style: id}
