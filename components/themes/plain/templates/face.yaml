# A card that is one picture. It has no frame and no ground, which would take ink.
elements:
  - {image: "{slot.face}", fit: auto, turn: true}
  - {image: "{slot.lone_picture}", backing: true, fit: auto, if: {slot.face: ""}}
