version: 1
elements:
  - {text: "{title}", box: [6, 6, 51, 9], size: 14, bold: true, align: center}
  - {text: "{text}", box: [6, 20, 51, 40], size: 9}
