version: 1
name: {en: Modern, ja: モダン}
about:
  en: Clean and bright, with a white margin.
  ja: 白いふちのある、すっきりと明るいデザイン。
fonts:
  heading: Outfit-Bold.ttf
  body: {regular: Barlow-Medium.ttf, bold: Barlow-Bold.ttf, italic: Barlow-MediumItalic.ttf}
  # The titles of a fantasy game, and of one of science fiction. Delete one to turn its frame off.
  fantasy: Grenze-Bold.ttf
  scifi: Oxanium-Bold.ttf
# Each is dark enough for white letters. The first six are the most unlike, and are given out first.
palette: ["#146fd0", "#dc3a34", "#0b8a5c", "#7a45d4", "#e06400", "#d12c82",
          "#3140a6", "#088799", "#4f8c10", "#a935bd", "#4a6285", "#b01c48"]
