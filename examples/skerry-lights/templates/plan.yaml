elements:
  - {shape: rect, gradient: ["#1d3461", "{sky}", "#fff3d6"], stops: [0, 0.55, 0.72]}
  - {shape: ellipse, box: [30, 22, 32, 32], gradient: [white, transparent], radial: true, opacity: 70%}
  - {image: "art/{id}.svg", box: [0, 13, 63, 52.5], fit: fill}
  - {image: art/waves.svg, box: [0, 61, 63, 10.5], fit: fill}
  - {shape: rect, box: [0, 70, 63, 18], fill: "#12496e"}
  - box: [4, 4, 42, 9]
    padding: 1.2
    panel: {fill: "#fffaf0", radius: 4.5}
    row: [{icon: "{cost}", each: cost}]
  - {shape: hex, box: [48.6, 3.2, 10.4, 12], fill: "#ffd45e", stroke: "#fffaf0", line: 0.5}
  - {text: "{points}", box: [48.6, 3.2, 10.4, 12], style: title, size: 17, align: center, valign: middle}
  - box: [4, 52, 55, 29.5]
    valign: bottom
    padding: 2.2
    gap: 1.2
    panel: {fill: "#fffaf0", radius: 2.5}
    column:
      - row: [{text: "{title}", style: title, grow: true}, {icon: lamp, repeat: "{lamps}", gap: 0.2}]
      - {text: "{text}", size: 8.5, leading: 1.25}
      - {text: "{flavor}", size: 7.5, italic: true, color: "#566070"}
  - {text: "{id}", box: [20, 82.6, 23, 2.2], size: 5, color: "#cfe3ee", align: center}
  - {icon: pencil, box: [56.5, 82.4, 2.5, 2.5], color: "#cfe3ee"}
