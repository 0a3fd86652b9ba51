# One subject on a student card: its motivation, and under it a space for a 15 mm marker.
elements:
  - {text: "{subject.name}", box: [0, 0, 16, 3], style: label, size: 7, color: "#22262E"}
  - {shape: rect, box: [0, 3.3, 16, 20.7], radius: 1.6, fill: white, stroke: "{color.ink}", line: 0.3}
  - {shape: rect, box: [0, 3.3, 16, 5], radius: 1.6, fill: "{color.ink}"}
  - {icon: "{subject}", box: [2.8, 3.9, 3.8, 3.8], color: white}
  - {text: "{motivation}", box: [7.5, 3.3, 6, 5], style: index, size: 12}
  - {icon: marker, box: [4.5, 12.6, 7, 7], color: "#D5D9DF"}
