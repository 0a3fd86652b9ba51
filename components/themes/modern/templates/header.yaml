# The top of a card, which a fanned hand shows: the cost, the title and the points.
flexible: true
elements:
  - padding: [0.5, 0.5, 0.9, 0.5]
    gap: 0.6
    valign: top
    spread: true
    scan_mark: start
    row:
      - &corner
        each: slot.left
        min_width: 10.4
        min_height: 10.4
        gap: 0
        padding: [0.3, 0.9]
        align: center
        valign: middle
        panel: {fill: "#ffd23c", stroke: "#1b2236", line: 0.3, radius: 2.2}
        column:
          - {text: "{item.value}", style: number, size: 19, color: "#1b2236", unless: {item.badge: wide}}
          - {text: "{item.value}", style: number, size: 13, color: "#1b2236", if: {item.badge: wide}}
          - {text: "{item.label}", style: caption, size: 6.8, color: "#1b2236"}
      # With no number there, the corner shows the kind's sign, which tells the colours apart in grey.
      - if: {slot.left: "", slot.heading: ""}
        unless: {slot.sign: ""}
        padding: 2.7
        panel: {fill: "{slot.accent}", radius: 3.6, inset: 1}
        row: [{icon: "{slot.sign}", color: "{slot.accent} contrast", height: 5}]
      - {include: title, grow: true, unless: {slot.heading: ""}}
      - {shape: line, stroke: none, width: 0, if: {slot.heading: "", slot.right: "true"}}
      - {<<: *corner, each: slot.right, panel: {fill: white, stroke: "#1b2236", line: 0.3, radius: 2.2}}
