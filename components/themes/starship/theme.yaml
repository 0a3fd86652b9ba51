version: 1
name: {en: Starship, ja: スターシップ}
about:
  en: Science fiction, with dark screens and cut corners.
  ja: 暗いスクリーンと角を落としたパネルの、SF向けデザイン。
fonts:
  heading: Oxanium-Bold.ttf
  body: {regular: TitilliumWeb-Regular.ttf, bold: TitilliumWeb-Bold.ttf, italic: TitilliumWeb-Italic.ttf}
# Signal lights, for the kinds of card.
palette: ["#0A93B8", "#E0661B", "#2E9E5B", "#8A5CE0", "#D93A56", "#3A6FE0", "#B58A00", "#C244B0", "#12968A", "#66788F"]
