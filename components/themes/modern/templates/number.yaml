# The number look: a large value, and an index in two corners so that a fanned hand can be read.
size: standard
flexible: true
tidy: true
elements:
  - padding: [2, 2, 3.2, 2]
    gap: 0.8
    panel: {fill: "{slot.accent} 6%", stroke: "{slot.accent} readable", line: 0.7, radius: 2.7}
    under: [{backdrop: "{slot.accent}", color: "{slot.accent}", strength: 45%, radius: 2.7, inset: 0.35, patterns: [rays]}]
    column:
      - valign: top
        min_height: 13
        scan_mark: start
        row:
          - include: index
          - {text: "{slot.type}", style: type, size: 9, align: end, grow: true, min_height: 7}
          - {wrap: true, row: [{each: slot.icons, image: "{item.picture}", backing: true, width: 7, height: 7}]}
      - {image: "{slot.picture}", backing: true, grow: true, height: 16, min_height: 8}
      - {text: "{slot.value_label}", style: caption, size: 8}
      - {text: "{slot.figure}", style: number, max_size: 110, grow: true, min_height: 14, unless: slot.crowded}
      - {text: "{slot.title}", style: large, size: 14, max_size: 14, unless: {slot.figure: ""}}
      - {text: "{slot.title}", style: large, grow: true, if: {slot.figure: ""}}
      - {text: "{slot.body}", style: body, align: center}
      - {text: "{slot.continued}", style: caption}
      # Room for the second index, which gives way to a long text.
      - {scan_mark: end, row: [{shape: line, stroke: none, height: 11.8, unless: slot.crowded}]}
  - rotate: 180
    unless: slot.crowded
    group: [{padding: 2, valign: top, stretch: true, scan_mark: start, row: [{include: index}]}]
  - {text: "{slot.id}", box: [18, 81.7, 27, 1.8], style: id, color: "#454b57"}
