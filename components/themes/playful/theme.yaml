version: 1
name: {en: Playful, ja: ポップ}
about:
  en: Bright and friendly, with round letters and stickers.
  ja: 丸い文字とシールの、明るく楽しいデザイン。
fonts:
  # Each letter comes from the first font that has it. Zen Maru Gothic has round kana.
  heading: [Grandstander-ExtraBold.ttf, Nunito-ExtraBold.ttf, ZenMaruGothic-Black.ttf]
  body: {regular: Nunito-SemiBold.ttf, bold: Nunito-ExtraBold.ttf, italic: Nunito-SemiBoldItalic.ttf}
# The colours of sweets, for the kinds of card.
palette: ["#12A5A0", "#F2545B", "#F28A1A", "#8B5FE8", "#2B95EB", "#4CAF3F", "#EC5FA8", "#D9A400", "#5666D9", "#B5703C"]
