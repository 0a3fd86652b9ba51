size: 86x59
elements:
  - {shape: rect, box: [3, 3, 80, 50.6], fill: "{color.ink} 12%"}
  - {image: art/awning.svg, box: [3, 3, 80, 11]}
  - {text: "{title}", box: [6, 17, 74, 9], style: title, size: 17}
  - {shape: rect, box: [6, 29, 52, 21], radius: 3, fill: white}
  - {text: "{text}", box: [8, 30, 48, 19], style: body}
  - {shape: ellipse, box: [61, 30, 19, 19], fill: "{color.ink}"}
  - {text: "+{value}", box: [62, 33, 17, 13], style: number, color: white}
