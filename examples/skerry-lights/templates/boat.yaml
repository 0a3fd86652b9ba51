elements:
  - {shape: rect, gradient: ["#8fc6e8", "#fff3d6"]}
  - {image: art/waves.svg, box: [0, 26, 24, 6], fit: fill}
  - {icon: boat, color: "{color}", box: [2, 3, 20, 26]}
