# A finished face covers the whole card, and so does art of the card's shape that has no words beside it.
size: standard
flexible: true
elements:
  - {image: "{slot.face}", fit: auto, turn: true}
  - {image: "{slot.lone_picture}", backing: true, fit: auto, if: {slot.face: "", slot.framed: ""}}
  # Art of another shape gets a frame and a ground.
  - if: {slot.face: "", slot.framed: "true"}
    stretch: true
    padding: 5
    panel: {fill: "{slot.accent}", stroke: "#241c17", line: 0.7, radius: 3, inset: 0.35}
    under:
      - {shape: rect, radial: true, gradient: [white, "{slot.accent} 30%"], stops: [0.3, 1], stroke: "#e2b955", line: 0.4, radius: 1.6, inset: 2.9}
      - {backdrop: "{slot.accent}", color: "{slot.accent}", strength: 70%, radius: 1.4, inset: 3.1, patterns: [rays]}
    column: [{image: "{slot.lone_picture}", backing: true, grow: true}]
