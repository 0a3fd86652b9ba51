# The ground and labels of the rulebook's set-up diagram. rules/setup.yaml lays the cards on it.
size: 170x107
styles:
  tag: {size: 7.5, min_size: 6, bold: true, color: "#7A1F1F", align: center, valign: bottom, leading: 1.25}
elements:
  - {shape: rect, box: [0.2, 0.2, 169.6, 106.6], radius: 2, stroke: "#C9A24B"}
  - {image: rules/star.svg, box: [45, 13.5, 80, 80]}
  - {text: {en: Treasures, ja: 宝貝}, box: [70, 39, 30, 4.5], style: tag}
  - {text: {en: "The other treasures", ja: 残りの宝貝}, box: [4, 33, 27, 8.5], style: tag}
  - text: {en: "← {referee.piles} face-up piles of ki and mana", ja: "← 竜気とマナの山\n（表向きで{referee.piles}つ）"}
    box: [129, 28, 36, 9]
    style: tag
    align: left
  - {text: {en: "Each player's disciple", ja: 各自の弟子}, box: [136, 70, 31, 8.5], style: tag}
