# A sheet of parchment with a gilt edge.
flexible: true
elements:
  - {shape: rect, radius: 2, gradient: ["#fffbef", "#fcf4de", "#f2e3bb"], stops: [0, 0.6, 1], radial: true, stroke: "#c9a04a", line: 0.7}
  - {shape: rect, radius: 1.3, inset: 0.8, stroke: "#7a5518", line: 0.12}
