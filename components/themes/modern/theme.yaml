version: 1
name: {en: Modern, ja: モダン}
about:
  en: Clean and bright, with a white margin.
  ja: 白いふちのある、すっきりと明るいデザイン。
fonts:
  heading: Outfit-Bold.ttf
  body: {regular: Barlow-Medium.ttf, bold: Barlow-Bold.ttf, italic: Barlow-MediumItalic.ttf}
# Each is dark enough for white letters. The first six are the most unlike, and are given out first.
palette: ["#176b9c", "#c8452b", "#1f8460", "#7a4aa8", "#b0720c", "#b63572",
          "#2e3f85", "#0e8591", "#66791f", "#85502f", "#55606f", "#822338"]
