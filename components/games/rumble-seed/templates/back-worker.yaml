# The ground of every other back, since tokens share a sheet with cards.
size: 15x15
elements:
  - {shape: rect, fill: "#FCF7EA"}
  - {icon: "{element.icon}", box: [4, 4, 7, 7], color: "{element.ink}"}
