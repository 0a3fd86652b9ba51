# yaml-language-server: $schema=../schemas/template.schema.json
version: 1
elements:
  - {shape: rect, fill: "#E1F0F9"}
  - {text: "{game.title}", box: [6, 36, 51, 12], style: title}
