# yaml-language-server: $schema=../schemas/template.schema.json
version: 1
elements:
  - {text: "{title}", box: [6, 36, 51, 12], style: title}
