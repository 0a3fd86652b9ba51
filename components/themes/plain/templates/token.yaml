# Tokens, tiles and round cards: a thin ring in the token's colour.
size: 40x40
flexible: true
tidy: true
elements:
  - {shape: cut, inset: 2, stroke: "{slot.accent} readable", line: 0.4}
  - include: token-content
