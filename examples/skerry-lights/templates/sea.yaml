elements:
  - {shape: rect, gradient: ["#2a8fb5", "#12496e"], radial: true}
  - {track: 0-49, around: true, box: [5, 5, 370, 260], fill: "#fffaf0", highlight: "#ffd45e", stroke: "#12496e", line: 0.8, color: "#12496e"}
  - {grid: hex, rings: 2, cell: 43.3, box: [125, 30, 222, 210], stroke: white, line: 0.6, opacity: 55%}
  - {shape: ellipse, box: [38, 72, 80, 80], gradient: ["#1d3461", "#f7b27a"]}
  - {image: art/lighthouse.svg, box: [38, 72, 80, 80], clip: ellipse}
  - {text: "{game.title}", box: [36, 156, 84, 44], style: logo, size: 54}
