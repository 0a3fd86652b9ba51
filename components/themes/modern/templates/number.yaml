# The number look: a large value, and an index in two corners so that a fanned hand can be read.
size: standard
flexible: true
tidy: true
elements:
  - padding: [3.2, 3.2, 4.6, 3.2]
    gap: 0.8
    panel: {fill: "{slot.accent}", stroke: "{slot.accent} readable", line: 0.3, radius: 3.2, inset: 0.15}
    under:
      - {shape: rect, fill: white, radius: 2, inset: 1.6}
      - {backdrop: "{slot.accent}", color: "{slot.accent}", strength: 70%, radius: 2, inset: 1.6, patterns: [rays]}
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
      - {text: "{slot.figure}", style: badge, max_size: 120, color: "{slot.accent} readable", outline: white, outline_width: 0.9, grow: true, min_height: 14, unless: slot.crowded}
      - {text: "{slot.title}", style: large, size: 14, max_size: 14, unless: {slot.figure: ""}}
      - {text: "{slot.title}", style: large, grow: true, if: {slot.figure: ""}}
      - {text: "{slot.body}", style: body, align: center}
      - {text: "{slot.continued}", style: caption}
      # Room for the second index, which gives way to a long text.
      - {scan_mark: end, row: [{shape: line, stroke: none, height: 11.8, unless: slot.crowded}]}
  - rotate: 180
    unless: slot.crowded
    group: [{padding: 3.2, valign: top, stretch: true, scan_mark: start, row: [{include: index}]}]
  - {text: "{slot.id}", box: [20, 80.6, 23, 1.8], style: id, color: "#1b2236"}
