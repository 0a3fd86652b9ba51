size: standard
elements:
  - {shape: rect, box: [3, 3, 57, 79.6], radius: 3, fill: "{color.ink} 18%"}
  # A PNG with a transparent ground, shown whole.
  - {image: art/lantern.png, box: [12.5, 16, 38, 50], fit: fit}
  - {icon: "{color.icon}", box: [21.5, 30, 20, 20]}
  - {text: "{value}", box: [4.5, 5, 10, 10], style: number}
  - {icon: "{color.icon}", box: [6, 15.5, 7, 7]}
  - {text: "{color.name} {value}", box: [6, 70, 51, 8], style: title, font: digits}
