# yaml-language-server: $schema=../schemas/template.schema.json
version: 1
size: 20x20
elements:
  - {shape: rect, fill: "gold 30%"}
  - {text: "{value}", box: [5.5, 5.5, 9, 9], size: 18, bold: true, align: center, valign: middle}
