# Tokens, tiles and round cards. The ground runs to the edge, to hide a crooked cut.
size: 40x40
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "{slot.accent} 18%"}
  - include: token-content
