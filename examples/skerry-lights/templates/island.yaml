elements:
  - {shape: cut, gradient: ["#8fdbd8", "#2a8fb5"], radial: true}
  - {shape: cut, inset: 1.6, stroke: white, line: 0.35, opacity: 60%}
  - {image: "art/{land}.svg", box: [4.6, 8, 34, 25.5]}
  - if: land.gives
    group:
      - {shape: ellipse, box: [16.4, 33.6, 10.5, 10.5], fill: "#fffaf0"}
      - {icon: "{land.gives}", box: [17.9, 35.1, 7.5, 7.5]}
