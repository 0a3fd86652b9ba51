elements:
  - {shape: ellipse, fill: "#12496e"}
  - {shape: ellipse, inset: 1.5, fill: "#fffaf0"}
  - {icon: "{good}", box: [3.8, 3.8, 10.4, 10.4]}
