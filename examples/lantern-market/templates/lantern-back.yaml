# Lanterns are shuffled together, so they all share this back.
size: standard
elements:
  - {shape: rect, fill: "#EEF1F6"}
  - {image: art/lantern.png, box: [19.5, 20, 24, 32]}
  - {text: "{game.title}", box: [7, 56, 49, 8], style: title, color: "#27375E"}
