# Tokens, tiles and round cards: a white button on a bright ground.
size: 40x40
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "{slot.accent} 75%"}
  - {shape: cut, inset: 2, fill: white, stroke: "#2b2350", line: 0.7}
  - include: token-content
