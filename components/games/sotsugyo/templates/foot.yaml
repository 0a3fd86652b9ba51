# Part of every card: its id, and the pencil that marks supplied content.
elements:
  - {text: "{id}", box: [17.5, 82.6, 28, 2.2], style: id}
  - {icon: pencil, box: [5, 81.6, 3, 3], color: "#59626E", if: supplied, unless: scan_marks}
  - {if: scan_marks, group: [{icon: pencil, box: [14.3, 81.6, 3, 3], color: "#59626E", if: supplied}]}
