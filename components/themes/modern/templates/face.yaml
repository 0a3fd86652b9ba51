# A finished face covers the whole card, and so does art that has no words beside it.
elements:
  - {image: "{slot.face}", fit: auto, turn: true}
  - {image: "{slot.lone_picture}", backing: true, fit: auto, if: {slot.face: ""}}
