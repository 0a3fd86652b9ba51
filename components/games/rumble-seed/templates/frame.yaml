# Part of every card: a double frame with a white edge, so that a slightly crooked cut doesn't show.
elements:
  - {shape: rect, box: [2.2, 2.2, 58.6, 83.6], radius: 1, fill: "{tint}", stroke: "{ink}", line: 0.7}
  - {shape: rect, box: [3.3, 3.3, 56.4, 81.4], stroke: "{ink}", line: 0.2}
  - {text: "{id}", box: [19, 82, 25, 2.2], style: id}
  - {icon: pencil, box: [4.4, 80.7, 3, 3], color: "#5E564E", if: supplied, unless: scan_marks}
  - {if: scan_marks, group: [{icon: pencil, box: [14.2, 81.7, 2.6, 2.6], color: "#5E564E", if: supplied}]}
