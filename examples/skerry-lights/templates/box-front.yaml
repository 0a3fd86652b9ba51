size: 64.5x89.5
elements:
  - {shape: rect, gradient: ["#1d3461", "#f7b27a", "#fff3d6"], stops: [0.2, 0.7, 0.85]}
  - {image: art/lighthouse.svg, box: [0, 29, 64.5, 52], fit: fill}
  - {image: art/waves.svg, box: [0, 77, 64.5, 12.5], fit: fill}
  - {text: "{game.title}", box: [6, 12.5, 52.5, 19], style: logo}
  - {text: "{players} players", box: [6, 82.5, 52.5, 4], size: 8, bold: true, color: "#fffaf0", align: center}
