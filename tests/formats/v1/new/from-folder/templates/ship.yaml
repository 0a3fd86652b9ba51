# yaml-language-server: $schema=../schemas/template.schema.json
version: 1
elements:
  - {shape: rect, box: [4, 4, 55, 76], radius: 3, fill: "{cargo.ink} 12%"}
  - {text: "{title}", box: [6, 6, 51, 9], style: title, color: "{cargo.ink}"}
  - {image: art/sail.svg, box: [6, 17, 24, 24]}
  - {image: art/sea.png, box: [33, 17, 24, 24]}
  - {text: "{cargo.name} × {value}", box: [6, 43, 51, 7], size: 10}
  - {text: "{text}", box: [6, 52, 51, 26], size: 9}
