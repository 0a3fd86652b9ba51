# The title on its plate, with the kind's sign. The type and the plate follow the game's genre.
flexible: true
elements:
  - padding: [0.6, 2.2]
    gap: 1.3
    under:
      - {shape: rect, fill: "{slot.accent} deep", stroke: "{slot.accent} 30%", line: 0.25, radius: 2.2, inset: 0.1, if: {slot.genre: ""}}
      - {shape: rect, fill: "#fbf0d2", stroke: "#c8922a", line: 0.4, radius: 1.3, corners: scooped, inset: 0.2, if: {slot.genre: fantasy}}
      - {shape: rect, fill: "#111a2c", stroke: "#7fe0f5", line: 0.3, radius: 1.7, corners: cut, inset: 0.15, if: {slot.genre: scifi}}
    row:
      - {icon: "{slot.sign}", color: &gold "#d69f2f", height: 4.4, if: {slot.left: ""}}
      - {icon: "{slot.sign}", color: *gold, height: 4.4, if: {slot.type: ""}, unless: {slot.left: ""}}
      - &title {text: "{slot.heading}", style: title, size: 16.5, color: white, grow: true, min_height: 9.2, if: {slot.genre: ""}}
      - {<<: *title, font: fantasy, size: 19, leading: 0.92, align: center, color: "#2f1c0c", if: {slot.genre: fantasy}}
      - {<<: *title, font: scifi, size: 15, if: {slot.genre: scifi}}
      # A card whose text leaves no room for a picture keeps its emblem here.
      - emblem: ["{slot.subject}", "{slot.kind}", "{slot.clue}"]
        seed: "{slot.seed}"
        color: *gold
        height: 7
        standby: true
        if: {slot.picture: "", slot.icon: "", slot.crowded: "", slot.continued: "", slot.right: ""}
