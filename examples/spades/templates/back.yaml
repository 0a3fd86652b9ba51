size: 63x88
elements:
  - {shape: rect, box: [4, 4, 55, 80], radius: 3, fill: "#27375E"}
  - {shape: rect, box: [7, 7, 49, 74], radius: 2, stroke: white, line: 0.4}
  - {icon: circle, color: white, repeat: 10, gap: 2.5, box: [26, 14, 3.5, 60]}
  - {icon: circle, color: white, repeat: 10, gap: 2.5, box: [33.5, 14, 3.5, 60]}
