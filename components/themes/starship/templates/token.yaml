# Tokens, tiles and round cards: a lit face in a dark rim.
size: 40x40
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "#0f1a2b"}
  - {shape: cut, inset: 1.8, fill: "#eef4f9", stroke: "{slot.accent}", line: 1.2}
  - include: token-content
