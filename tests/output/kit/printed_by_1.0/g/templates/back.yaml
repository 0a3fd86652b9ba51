version: 1
elements:
  - {text: "{rear}", box: [6, 36, 51, 12], size: 14, align: center}
