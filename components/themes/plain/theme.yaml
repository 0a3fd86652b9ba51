version: 1
name: {en: Plain, ja: シンプル}
about:
  en: Thin lines on white paper. It uses the least ink.
  ja: 白い紙に細い線だけ。インクを最も節約できます。
fonts:
  heading: YoungSerif-Regular.ttf
  body: NotoSans-Regular.ttf
# Dark colours, which show in a thin line.
palette: ["#1F5FA8", "#B3261E", "#2E7031", "#8A5A00", "#6B3FA0", "#00707A", "#B0306E", "#4A4A4A", "#B34700", "#5C6B00"]
