# Part of every upright aid: the frame, and a band with its `heading` and `emblem`.
elements:
  - {shape: rect, box: [2.2, 2.2, 58.6, 83.6], radius: 3.5, fill: white, stroke: "#27375E", line: 0.5}
  - {shape: rect, box: [3.4, 3.4, 56.2, 6], radius: 2.5, fill: "#27375E"}
  - {icon: "{emblem}", box: [5.2, 4.3, 4.2, 4.2], color: white}
  - {text: "{heading}", box: [10.5, 3.4, 47.5, 6], style: label, size: 9.5, color: white, align: left}
  - include: foot
