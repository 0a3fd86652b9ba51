# yaml-language-server: $schema=../schemas/template.schema.json
version: 1
styles:
  title: {size: 14, bold: true, align: center, valign: middle}
