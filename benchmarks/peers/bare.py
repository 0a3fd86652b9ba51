"""Build the benchmark deck with bare reportlab: no validation, and lines broken at any character.

python bare.py FOLDER OUT.pdf FONTS

It is written for speed. What repeats is drawn once as a form, and a page's text is one object.
"""

import csv
import gc
import math
import os
import sys

gc.disable()  # before the imports, which make most of the objects

from reportlab import rl_config  # noqa: E402
from reportlab.lib.units import mm  # noqa: E402
from reportlab.pdfbase import pdfmetrics  # noqa: E402
from reportlab.pdfbase.ttfonts import TTFont  # noqa: E402
from reportlab.pdfgen.canvas import Canvas  # noqa: E402

LEFT, TOP = 10.5, 280.5
ROOM = 51 * mm / 9 * 1000
"""The width of a line of 9 pt text, in thousandths of an em."""


def wrap(text, widths):
    lines, start, used = [], 0, 0
    for index, char in enumerate(text):
        width = widths[ord(char)]
        used += width
        if used > ROOM:
            lines.append(text[start:index])
            start, used = index, width
    return [*lines, text[start:]]


def define_frame(canvas):
    """Define what every card has, with the origin at the card's top left corner."""
    canvas.beginForm("frame", 0, -88 * mm, 63 * mm, 0)
    canvas.setStrokeColor("#27375e")
    canvas.setLineWidth(0.5 * mm)
    canvas.roundRect(3 * mm, -85 * mm, 57 * mm, 82 * mm, 3 * mm)
    canvas.setFillColor("#d6336c")
    y = -81 * mm
    for x in (25 * mm, 31.5 * mm, 38 * mm):
        heart = canvas.beginPath()
        heart.moveTo(x, y)
        heart.curveTo(x - 14, y + 10, x - 5, y + 20, x, y + 13)
        heart.curveTo(x + 5, y + 20, x + 14, y + 10, x, y)
        canvas.drawPath(heart, stroke=0, fill=1)
    canvas.endForm()


def define_page_marks(canvas):
    """Define the cut marks and the ruler."""
    xs = [LEFT + 63 * n for n in range(4)]
    ys = [TOP - 88 * n for n in range(4)]
    lines = [(153, 6.7, 203, 6.7)]
    lines += [(153 + n, 6.7, 153 + n, 7.5 if n % 5 else 8.5) for n in range(51)]
    for x in xs:
        lines += [(x, y, x, y + 5) for y in (TOP + 0.4, ys[-1] - 5.4)]
    for y in ys:
        lines += [(x, y, x + 3.7, y) for x in (6.4, xs[-1] + 0.4)]
        for x in xs:
            lines += [(x - 1.2, y, x + 1.2, y), (x, y - 1.2, x, y + 1.2)]
    canvas.beginForm("marks")
    canvas.setLineWidth(0.12 * mm)
    canvas.lines([(a * mm, b * mm, c * mm, d * mm) for a, b, c, d in lines])
    canvas.setFont("Regular", 6.5)
    canvas.drawString(120 * mm, 7 * mm, "At 100%, this is 50 mm:")
    canvas.endForm()


def write(text, font, size, x, y, lines):
    text.setFont(font, size, 4.3 * mm)
    text.setTextOrigin(x * mm, y * mm)
    for line in lines:
        text.textLine(line)  # unlike textOut, it doesn't measure the line


def draw_page(canvas, cards, footer, folder):
    widths = pdfmetrics.getFont("Regular").face.charWidths
    text = canvas.beginText()
    for slot, card in enumerate(cards):
        x, y = LEFT + 63 * (slot % 3), TOP - 88 * (slot // 3)
        canvas.saveState()
        canvas.translate(x * mm, y * mm)
        canvas.doForm("frame")
        if "image" in card:
            path = os.path.join(folder, card["image"])
            canvas.drawImage(path, 5 * mm, -50 * mm, 53 * mm, 35 * mm)
        canvas.restoreState()
        write(text, "Bold", 22, x + 5, y - 12, [card["value"]])
        write(text, "Bold", 12, x + 15, y - 11, [card["title"]])
        write(text, "Regular", 9, x + 6, y - 55, wrap(card["text"], widths))
        write(text, "Regular", 5, x + 27, y - 84.5, [card["id"]])
    write(text, "Regular", 6.5, 6.4, 7, [footer])
    canvas.drawText(text)
    canvas.doForm("marks")
    canvas.showPage()


def main(folder, out, fonts):
    rl_config.useA85 = 0
    for weight in ("Regular", "Bold"):
        pdfmetrics.registerFont(TTFont(weight, os.path.join(fonts, f"BIZUDPGothic-{weight}.ttf")))
    with open(os.path.join(folder, "cards.csv"), encoding="utf-8") as stream:
        cards = list(csv.DictReader(stream))
    canvas = Canvas(out, (210 * mm, 297 * mm), initialFontName="Regular")
    define_frame(canvas)
    define_page_marks(canvas)
    pages = math.ceil(len(cards) / 9)
    for page in range(pages):
        draw_page(canvas, cards[9 * page : 9 * page + 9], f"deck · {page + 1} / {pages}", folder)
    canvas.save()


main(*sys.argv[1:])
gc.freeze()  # skip the search for cycles at exit
