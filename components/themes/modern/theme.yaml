version: 1
name: {en: Modern, ja: モダン}
about:
  en: Clean and bright, with a white margin.
  ja: 白いふちのある、すっきりと明るいデザイン。
