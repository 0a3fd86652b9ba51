elements:
  - {shape: rect, fill: "#12496e"}
  - {shape: ellipse, box: [11.5, 16, 40, 40], gradient: ["#1d3461", "#f7b27a"]}
  - {image: art/lighthouse.svg, box: [11.5, 16, 40, 40], clip: ellipse}
  - {text: "{game.title}", box: [8, 60, 47, 12], style: logo, size: 15}
