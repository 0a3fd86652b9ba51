"""Build the benchmark deck with Typst, which shapes its text but doesn't check that it fits.

python with_typst.py FOLDER OUT.pdf FONTS
"""

import sys

import typst

SOURCE = """
#set page(paper: "a4", margin: (x: 10.5mm, y: 16.5mm), foreground: context {
  let rule(x, y, dx, dy) = place(top + left, line(
    start: (x * 1mm, y * 1mm), end: ((x + dx) * 1mm, (y + dy) * 1mm), stroke: 0.12mm))
  let (xs, ys) = (range(4).map(n => 10.5 + 63 * n), range(4).map(n => 16.5 + 88 * n))
  for x in xs { for y in (11.1, 280.9) { rule(x, y, 0, 5) } }
  for y in ys { for x in (6.4, 199.9) { rule(x, y, 3.7, 0) } }
  for x in xs { for y in ys { rule(x - 1.2, y, 2.4, 0); rule(x, y - 1.2, 0, 2.4) } }
  rule(153, 290.3, 50, 0)
  for n in range(51) { rule(153 + n, 290.3, 0, if calc.rem(n, 5) == 0 { -1.8 } else { -0.8 }) }
  set text(6.5pt)
  place(top + left, dx: 6.4mm, dy: 288mm)[deck · #counter(page).display("1 / 1", both: true)]
  place(top + left, dx: 120mm, dy: 288mm)[At 100%, this is 50 mm:]
})
#set text(font: "BIZ UDPGothic", lang: "ja", size: 9pt)
#let heart = curve(fill: rgb("#d6336c"), curve.move((0pt, 0pt)),
  curve.cubic((-14pt, -10pt), (-5pt, -20pt), (0pt, -13pt)),
  curve.cubic((5pt, -20pt), (14pt, -10pt), (0pt, 0pt)))
#let card(row) = block(width: 63mm, height: 88mm, {
  place(dx: 3mm, dy: 3mm,
    rect(width: 57mm, height: 82mm, radius: 3mm, stroke: 0.5mm + rgb("#27375e")))
  if "image" in row {
    place(dx: 5mm, dy: 15mm, image(row.image, width: 53mm, height: 35mm, fit: "cover"))
  }
  place(dx: 5mm, dy: 6mm, text(22pt, weight: "bold", row.value))
  place(dx: 15mm, dy: 8mm, text(12pt, weight: "bold", row.title))
  place(dx: 6mm, dy: 52mm, block(width: 51mm, row.text))
  place(dx: 27mm, dy: 83mm, text(5pt, row.id))
  for x in (25mm, 31.5mm, 38mm) { place(dx: x, dy: 81mm, heart) }
})
#for sheet in csv("cards.csv", row-type: dictionary).chunks(9) {
  grid(columns: 3, ..sheet.map(card))
  pagebreak(weak: true)
}
"""

folder, out, fonts = sys.argv[1:]
typst.compile(SOURCE.encode(), out, root=folder, font_paths=[fonts], ignore_system_fonts=True)
