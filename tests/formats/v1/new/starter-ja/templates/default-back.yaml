# yaml-language-server: $schema=../schemas/template.schema.json
# カードの裏面。両面印刷のずれが目立たないよう、枠のない無地にしています。
size: 63x88

styles:
  label: {size: 22, min_size: 7, bold: true, color: "#44506B", align: center, valign: middle}

elements:
  - {shape: rect, fill: "#EEF1F6"}
  # back は画像か文字です。
  - {image: "{back.image}", fit: fill}
  - {text: "{back.text}", box: [6, 6, 51, 76], style: label}
  - {text: "{deck.name}", box: [6, 6, 51, 76], style: label, if: {back: ""}}
