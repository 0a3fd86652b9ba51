# One ground for all backs, because they are printed edge to edge.
elements:
  - {shape: rect, fill: "#FFF7F5"}
