size: 15x15
elements:
  - {shape: rect, fill: "#FFE3A3"}
  - {icon: marker, box: [4, 3, 7, 7]}
  - {text: "{id}", box: [3, 10.4, 9, 1.6], style: id, size: 4.5, min_size: 3}
