# A back sees its card's fields: players can tell what the next stall is worth.
size: 86x59
elements:
  - {shape: rect, fill: "#FBF3E2"}
  - {text: "{deck.name}", box: [8, 15, 70, 10], style: title, size: 20, color: "#27375E"}
  - {text: "+{value}", box: [8, 29, 70, 14], style: number, size: 32, color: "#27375E"}
