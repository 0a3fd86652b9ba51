# The ground of the text, which follows the game's genre. Flat colours are quicker to proof than gradients.
flexible: true
elements:
  - {shape: rect, fill: "{slot.accent} 16%", stroke: "{slot.accent} deep", line: 0.35, radius: 2.2, inset: 0.5, if: {slot.genre: ""}}
  - {shape: rect, fill: white, radius: 1.5, inset: 1.3, if: {slot.genre: ""}}
  - {shape: rect, fill: "#eedaa8", stroke: "#4a2f14", line: 0.3, radius: 1, inset: 0.5, if: {slot.genre: fantasy}}
  - {shape: rect, fill: "#fdf6e1", stroke: "#b88d38", line: 0.25, radius: 1.3, corners: scooped, inset: 1.3, if: {slot.genre: fantasy}}
  - {shape: rect, fill: "#cfe3ef", stroke: "#111a2c", line: 0.5, radius: 2.4, corners: cut, inset: 0.5, if: {slot.genre: scifi}}
  - {shape: rect, fill: "#f7fbfe", radius: 1.9, corners: cut, inset: 1.4, if: {slot.genre: scifi}}
