# The number look: a value in a scanner's rings, and an index in two corners for a fanned hand.
size: standard
flexible: true
tidy: true
elements:
  - include: hull
  - padding: 0.5
    gap: 0.8
    column:
      - valign: top
        min_height: 14.5
        scan_mark: start
        row:
          - include: index
          - {text: "{slot.type}", style: type, size: 9, color: white, align: end, grow: true, min_height: 7}
          - {each: slot.icons, padding: 0.3, panel: {fill: "#eef4f9"}, row: [{image: "{item.picture}", backing: true, width: 6.4, height: 6.4}]}
      - {panel: {fill: "#dfe8f1"}, grow: true, unless: {slot.picture: ""}, column: [{image: "{slot.picture}", backing: true, grow: true, height: 16, min_height: 8}]}
      - unless: {slot.figure: ""}
        grow: true
        stretch: true
        height: 22
        min_height: 11
        optional: true
        group:
          - {icon: glow, color: "{slot.accent} 80%", unless: slot.wide, meant: true}
          - {icon: reticle, color: "{slot.accent} 45%", unless: slot.wide, meant: true}
          - {padding: [2, 13], column: [{text: "{slot.figure}", style: number, max_size: 80, grow: true}]}
      - {text: "{slot.value_label}", style: readout, size: 8.5}
      - {text: "{slot.title}", style: title, align: center, unless: {slot.figure: ""}}
      - {text: "{slot.title}", style: large, color: white, grow: true, if: {slot.figure: ""}}
      - padding: [1, 2]
        under: [{image: art/panel.svg, slice: 25%, border: 3}]
        column:
          - {text: "{slot.body}", style: body, align: center}
          - {text: "{slot.continued}", style: caption}
      # Room for the second index, which gives way to a long text.
      - {row: [{shape: line, stroke: none, height: 0, unless: slot.crowded}], min_height: 14.5, scan_mark: end}
      - {shape: line, stroke: none, height: 1.6, if: slot.crowded}
  - rotate: 180
    unless: slot.crowded
    group: [{padding: 0.5, valign: top, scan_mark: start, row: [{include: index}]}]
  - {text: "{slot.id}", box: [18, 83.1, 27, 1.8], style: id}
