# A finished face covers the whole card, and so does art of the card's shape that has no words beside it.
size: standard
flexible: true
elements:
  - {image: "{slot.face}", fit: auto, turn: true}
  - {image: "{slot.lone_picture}", backing: true, fit: auto, if: {slot.face: "", slot.framed: ""}}
  # Art of another shape gets a frame and a ground.
  - if: {slot.face: "", slot.framed: "true"}
    stretch: true
    padding: 3.5
    panel: {fill: "{slot.accent}", stroke: "{slot.accent} readable", line: 0.3, radius: 3.2, inset: 0.15}
    under:
      - {shape: rect, radial: true, gradient: ["{slot.accent} 8%", "{slot.accent} 40%"], stops: [0.2, 1], radius: 2.2, inset: 1.6}
    column: [{image: "{slot.lone_picture}", backing: true, grow: true}]
