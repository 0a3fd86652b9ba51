size: 15x15
elements:
  - {shape: rect, fill: "{element.ink} 20%"}
  - {icon: worker, box: [2.4, 3.2, 6.6, 6.6], color: "{element.ink}"}
  - {icon: "{element.icon}", box: [8.3, 3.2, 3.9, 3.9], color: "{element.ink}"}
  - {text: "{id}", box: [3, 10.4, 9, 1.6], style: id, size: 4.5, min_size: 3}
