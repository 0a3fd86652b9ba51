size: 12x12
elements:
  - {shape: rect, box: [0.6, 0.6, 10.8, 10.8], radius: 1.5, fill: "{ink}"}
  - {icon: "{emblem}", box: [3.4, 1.6, 5.2, 5.2], color: white}
  - {text: "{title}", box: [1, 7.3, 10, 3.2], style: label, size: 7, color: white}
  - {icon: pencil, box: [1.2, 1.2, 1.8, 1.8], color: white, if: supplied}
