# Part of every aid: the frame, and a band with its `heading` and `emblem`.
elements:
  - {include: frame, with: {ink: "#7A1F1F", tint: "#FFFFFF"}}
  - {shape: rect, box: [3.3, 3.3, 56.4, 6.4], fill: "#7A1F1F"}
  - {icon: "{emblem}", box: [4.8, 4.2, 4.6, 4.6], color: white}
  - {text: "{heading}", box: [10.5, 3.3, 47.5, 6.4], style: label, size: 9.5, color: white, align: left}
