size: 57x89
elements:
  - {shape: rect, box: [4, 4, 49, 81], radius: 3, fill: "#7A1F1F"}
  - {shape: rect, box: [7, 7, 43, 75], radius: 2, stroke: white, line: 0.4}
  - {icon: coins, color: white, box: [16.5, 32.5, 24, 24]}
