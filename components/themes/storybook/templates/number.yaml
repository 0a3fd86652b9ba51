# The number look: a value in a wreath, and an index in two corners for a fanned hand.
size: standard
flexible: true
tidy: true
elements:
  - include: cloth
  - padding: 2
    gap: 0.5
    under: [{include: page}]
    column:
      - valign: top
        min_height: 13
        scan_mark: start
        row:
          - include: index
          - {text: "{slot.type}", style: type, size: 11, color: "{slot.accent} readable", align: end, grow: true, min_height: 7}
          - {each: slot.icons, image: "{item.picture}", backing: true, width: 7, height: 7}
      - {image: "{slot.picture}", backing: true, grow: true, height: 16, min_height: 8}
      - unless: {slot.figure: ""}
        grow: true
        stretch: true
        height: 22
        min_height: 11
        optional: true
        group:
          - {icon: wreath, color: "#c9a04a", unless: slot.wide, meant: true}
          - {padding: [2, 12], column: [{text: "{slot.figure}", style: large, max_size: 105, leading: 1, grow: true}]}
      - {text: "{slot.value_label}", style: caption, size: 9}
      - {text: "{slot.title}", style: title, unless: {slot.figure: ""}}
      - {text: "{slot.title}", style: large, grow: true, if: {slot.figure: ""}}
      - {text: "{slot.body}", style: body, align: center}
      - {text: "{slot.continued}", style: caption}
      # Room for the second index, which gives way to a long text.
      - {row: [{shape: line, stroke: none, height: 0, unless: slot.crowded}], min_height: 13, scan_mark: end}
      - {shape: line, stroke: none, height: 1.6, if: slot.crowded}
  - rotate: 180
    unless: slot.crowded
    group: [{padding: 2, valign: top, scan_mark: start, row: [{include: index}]}]
  - {text: "{slot.id}", box: [18, 81.9, 27, 1.8], style: id}
