# One column of the heart table.
elements:
  - {shape: rect, box: [0, 0, 10.3, 6.7], radius: 1, fill: white}
  - {text: "{value}", box: [0, 0.3, 10.3, 3.2], style: label, size: 8, color: "#27375E"}
  - {icon: heart, repeat: "{value.skp}", box: [0.5, 3.6, 9.3, 2.7], gap: 0.2}
