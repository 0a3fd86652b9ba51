size: standard
elements:
  - {include: frame, with: {ink: "{value.ink}", tint: "{value.tint}"}}
  - {shape: ellipse, box: [13.5, 26, 36, 36], fill: white, stroke: "{value.ink}", line: 0.3}
  - {icon: "{value.emblem}", box: [16.5, 29, 30, 30], color: "{value.ink}"}
  - include: ki-end
  - {include: ki-end, rotate: 180}
