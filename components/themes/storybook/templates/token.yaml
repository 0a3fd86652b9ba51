# Tokens, tiles and round cards, on parchment. The ring is well inside the cut.
size: 40x40
flexible: true
tidy: true
elements:
  - {shape: rect, fill: "{slot.accent} readable"}
  - {shape: cut, inset: 1.6, gradient: ["#fffaeb", "#eddaab"], radial: true, stroke: "#c9a04a", line: 0.8}
  - include: token-content
