"""Build the benchmark deck with bare reportlab: no validation, and lines broken at any character.

python bare.py FOLDER OUT.pdf FONTS
"""

import csv
import os
import sys

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

folder, out, fonts = sys.argv[1:]
rl_config.useA85 = 0
for weight in ("Regular", "Bold"):
    pdfmetrics.registerFont(TTFont(weight, os.path.join(fonts, f"BIZUDPGothic-{weight}.ttf")))
widths = pdfmetrics.getFont("Regular").face.charWidths
with open(os.path.join(folder, "cards.csv"), encoding="utf-8") as stream:
    cards = list(csv.DictReader(stream))
canvas = Canvas(out, (210 * mm, 297 * mm), initialFontName="Regular")
LEFT, TOP = 10.5, 280.5


def write(font, size, x, y, text):
    canvas.setFont(font, size)
    canvas.drawString(x * mm, y * mm, text)


def wrap(text, room):
    line, used = "", 0
    for char in text:
        if used + widths[ord(char)] > room:
            yield line
            line, used = "", 0
        line, used = line + char, used + widths[ord(char)]
    yield line


def heart(x, y):
    path = canvas.beginPath()
    path.moveTo(x, y)
    path.curveTo(x - 14, y + 10, x - 5, y + 20, x, y + 13)
    path.curveTo(x + 5, y + 20, x + 14, y + 10, x, y)
    canvas.drawPath(path, stroke=0, fill=1)


def draw(card, x, y):
    canvas.setStrokeColor("#27375e")
    canvas.setLineWidth(0.5 * mm)
    canvas.roundRect((x + 3) * mm, (y - 85) * mm, 57 * mm, 82 * mm, 3 * mm)
    if "image" in card:
        canvas.drawImage(
            os.path.join(folder, card["image"]), (x + 5) * mm, (y - 50) * mm, 53 * mm, 35 * mm
        )
    canvas.setFillColor("black")
    write("Bold", 22, x + 5, y - 12, card["value"])
    write("Bold", 12, x + 15, y - 11, card["title"])
    for number, line in enumerate(wrap(card["text"], 51 * mm / 9 * 1000)):
        write("Regular", 9, x + 6, y - 55 - number * 4.3, line)
    write("Regular", 5, x + 27, y - 84.5, card["id"])
    canvas.setFillColor("#d6336c")
    for step in (25, 31.5, 38):
        heart((x + step) * mm, (y - 81) * mm)


def page_marks(number, total):
    xs, ys = [LEFT + 63 * n for n in range(4)], [TOP - 88 * n for n in range(4)]
    lines = [(x, y, x, y + 5) for x in xs for y in (TOP + 0.4, ys[-1] - 5.4)]
    lines += [(x, y, x + 3.7, y) for y in ys for x in (6.4, xs[-1] + 0.4)]
    lines += [
        arm for x in xs for y in ys for arm in ((x - 1.2, y, x + 1.2, y), (x, y - 1.2, x, y + 1.2))
    ]
    lines += [
        (153, 6.7, 203, 6.7),
        *((153 + n, 6.7, 153 + n, 7.5 if n % 5 else 8.5) for n in range(51)),
    ]
    canvas.setLineWidth(0.12 * mm)
    canvas.lines([[side * mm for side in line] for line in lines])
    canvas.setFillColor("black")
    write("Regular", 6.5, 6.4, 7, f"deck · {number} / {total}")
    write("Regular", 6.5, 120, 7, "At 100%, this is 50 mm:")


for start in range(0, len(cards), 9):
    for slot, card in enumerate(cards[start : start + 9]):
        draw(card, LEFT + 63 * (slot % 3), TOP - 88 * (slot // 3))
    page_marks(start // 9 + 1, -(-len(cards) // 9))
    canvas.showPage()
canvas.save()
