# A white bubble with a thick outline and a hard shadow.
flexible: true
elements:
  - {shape: rect, radius: 4, fill: white, stroke: "#2b2350", line: 0.5, shadow: {x: 0, y: 0.7, blur: 0, color: "#2b2350", opacity: 100%}}
