# The top of a card, which a fanned hand shows: the cost, the title and the points.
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
        panel: {fill: white, radius: 2.2}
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
          # A card whose text leaves no room for a picture keeps its emblem here.
          - emblem: ["{slot.subject}", "{slot.kind}"]
            seed: "{slot.seed}"
            color: "{slot.accent} contrast"
            height: 7
            standby: true
            if: {slot.picture: "", slot.icon: "", slot.crowded: "", slot.continued: "", slot.right: ""}
            unless: {slot.heading: ""}
      - {<<: *badge, each: slot.right, panel: {fill: "#ffe6a0", radius: 4.8}}
