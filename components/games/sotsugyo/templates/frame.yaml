# Part of every card: a tinted panel with a white edge, so that a slightly crooked cut doesn't show.
elements:
  - {shape: rect, box: [2.2, 2.2, 58.6, 83.6], radius: 3.5, fill: "{color.tint}", stroke: "{color.ink}", line: 0.5}
