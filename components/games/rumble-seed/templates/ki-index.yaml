# A ki card's number and element.
elements:
  - {shape: rect, box: [3.3, 3.3, 13, 15], fill: "{value.ink}"}
  - {text: "{value}", box: [3.3, 4, 13, 12.6], style: index, color: white}
  - {shape: line, box: [6.8, 16.2, 6, 0], stroke: white, line: 0.6, if: {value: 6}}  # not a 9
  - {icon: "{element.icon}", box: [5, 19.8, 9.6, 9.6], color: "{element.ink}", if: element}
