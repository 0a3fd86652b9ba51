version: 1
name: {en: Storybook, ja: ものがたり}
about:
  en: Fantasy, with parchment, ribbons and gilded frames.
  ja: 羊皮紙とリボンと金の飾り枠の、ファンタジー向けデザイン。
fonts:
  # Each letter comes from the first font that has it. Kaisei Decol is for Japanese.
  heading: [Grenze-Bold.ttf, Alegreya-Bold.ttf, KaiseiDecol-Bold.ttf]
  body: {regular: Alegreya-Medium.ttf, bold: Alegreya-Bold.ttf, italic: Alegreya-MediumItalic.ttf}
# The colours of old book cloth, for the kinds of card.
palette: ["#8C2F39", "#2F5D8A", "#3F6B3A", "#9A6414", "#64407F", "#1F6B6B", "#A3481F", "#55524A", "#963F6E", "#6B6B1F"]
