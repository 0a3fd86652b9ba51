# yaml-language-server: $schema=../schemas/template.schema.json
# The backs. One plain ground and no frame, so that a printer's drift doesn't show.
size: 63x88

styles:
  label: {size: 22, min_size: 7, bold: true, color: "#44506B", align: center, valign: middle}

elements:
  - {shape: rect, fill: "#EEF1F6"}
  - {text: "{deck.name}", box: [6, 6, 51, 76], style: label}
