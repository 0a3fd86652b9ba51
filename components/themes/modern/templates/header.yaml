# The top of the text look, which a fanned hand shows: the cost, the title and the points.
flexible: true
elements:
  - padding: [1.2, 1.3, 0.5, 1.3]
    gap: 0.4
    scan_mark: start
    row:
      - &badge
        each: slot.left
        min_width: 9.6
        min_height: 9.6
        gap: 0
        padding: [0.3, 1.1]
        align: center
        valign: middle
        panel: {fill: "#fffaf0", stroke: "#e2b955", line: 0.6, radius: 4.8}
        column:
          - {text: "{item.label}", style: caption, size: 5.5}
          - {text: "{item.value}", style: number, color: "{slot.accent} deep"}
      - grow: true
        padding: [0, 1.3]
        gap: 1.3
        min_height: 9.4
        row:
          # The kind's sign tells the colours apart in grey. Beside a number, it moves to the type line.
          - {icon: "{slot.sign}", color: "{slot.accent} contrast", height: 4.6, if: {slot.left: ""}}
          - {icon: "{slot.sign}", color: "{slot.accent} contrast", height: 4.6, if: {slot.type: ""}, unless: {slot.left: ""}}
          - {text: "{slot.heading}", style: title, grow: true, min_height: 9.4}
      - {<<: *badge, each: slot.right, panel: {fill: "#f8dd8c", radius: 4.8}}
