size: 20x20
elements:
  - {shape: rect, fill: "gold 30%"}
  - {text: "{value}", box: [5.5, 5.5, 9, 9], size: 22, bold: true, align: center, valign: middle}
