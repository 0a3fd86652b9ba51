"""Set a text without a game, or print it on a card and read that card back."""

import re
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pdfplumber
import yaml
from PIL import ImageChops

from components.problems import NOWHERE
from layout.marks import Rect, TextRun
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter
from tests import pdfs
from tests.games import write_game

EM = 10 * pdfs.MM
"""The millimetres in an em of `fit`."""
BOX = (4, 10, 55, 66)
_CARD = (10.5, 16.5)
"""The corner of the first of nine poker cards, centred on A4."""
_DPI = 300


def fit(text, ems=100, lang="en", height=500, **style):
    """Return the marks of a text at 10 pt, in a box that is `ems` wide."""
    style = TextStyle(**{"size": 10, "min_size": 10} | style)
    return Typesetter(lang, None, []).fit(text, Rect(0, 0, ems * EM, height), style, NOWHERE).marks


def lines(text, ems, **options):
    runs = [mark for mark in fit(text, ems, **options) if isinstance(mark, TextRun)]
    return ["".join(run.text for run in row) for _, row in groupby(runs, lambda run: run.y)]


def measure(text, lang="en", **style):
    return Typesetter(lang, None, []).measure(text, TextStyle(**style), NOWHERE)


def write_card(text, size=10, top=None, styles=None, **style):
    """Write the game `g`, with one text in BOX on a card for each of the texts or rows given."""
    rows = [text] if isinstance(text, str) else text
    rows = [{"text": row} if isinstance(row, str) else row for row in rows]
    cards = [{"id": f"c{number}"} | row for number, row in enumerate(rows, start=1)]
    element = {"text": "{text}", "box": list(BOX), "size": size, "min_size": size} | style
    folder = write_game(
        Path("g"),
        yaml.safe_dump(cards, default_flow_style=True).strip(),
        yaml.safe_dump({"elements": [element]}),
        top=yaml.safe_dump(top) if top else "",
    )
    if styles:
        (folder / "templates/styles.yaml").write_text(yaml.safe_dump({"styles": styles}))
    return folder


def embedded(path):
    """Return the PostScript names of a PDF's fonts, which must all be subsets."""
    names = re.findall(rb"/BaseFont /(\S+)", Path(path).read_bytes())
    assert all(re.match(rb"[A-Z]{6}\+", name) for name in names)
    return {name[7:].decode() for name in names}


class Glyph(NamedTuple):
    """What the PDF shows for one code. `x` and `y` are its origin, in ems from BOX's corner."""

    text: str
    x: float
    y: float
    font: str
    size: float
    color: tuple
    slant: float


class Card:
    """BOX on one card of the first row of a printed sheet, measured in ems of `size` points."""

    def __init__(self, size, path="pnp-out/g.pdf", column=0):
        self.size, self.path = size, Path(path)
        self.width = BOX[2] / pdfs.MM / size
        left, top = _CARD[0] + 63 * column + BOX[0], _CARD[1] + BOX[1]
        self._left, self._top = left / pdfs.MM, top / pdfs.MM
        self._page = pdfs.document(self.path)[0]
        with pdfplumber.open(self.path) as pdf:
            every = [self._glyph(char, pdf.pages[0].height) for char in pdf.pages[0].chars]
        height = BOX[3] / pdfs.MM / size
        self.glyphs = [g for g in every if -0.1 < g.x < self.width and 0 < g.y < height]

    def _glyph(self, char, height):
        _, _, slant, _, x, y = char["matrix"]
        x, y = (x - self._left) / self.size, (height - y - self._top) / self.size
        font, color = char["fontname"].partition("+")[2], tuple(char["non_stroking_color"])
        return Glyph(char["text"], x, y, font, char["size"], color, slant)

    def __getitem__(self, text):
        return next(glyph for glyph in self.glyphs if glyph.text == text)

    @property
    def fonts(self):
        return [glyph.font for glyph in self.glyphs if glyph.text.strip()]

    @property
    def lines(self):
        """Each line as it is seen, from left to right."""
        rows = groupby(sorted(self.glyphs, key=lambda g: (g.y, g.x)), lambda g: g.y)
        return ["".join(glyph.text for glyph in row) for _, row in rows]

    def picture(self):
        """Render the box with a margin of 2 mm, for ink that overhangs it."""
        page_width, page_height = self._page.get_size()
        left, top = self._left - 2 / pdfs.MM, self._top - 2 / pdfs.MM
        right, bottom = left + (BOX[2] + 4) / pdfs.MM, top + (BOX[3] + 4) / pdfs.MM
        crop = (left, page_height - bottom, page_width - right, top)
        return self._page.render(scale=_DPI / 72, crop=crop).to_pil().convert("RGB")

    def mask(self, color=(0, 0, 0)):
        near = [
            band.point(lambda value, wanted=wanted: 255 * (abs(value - wanted) < 110))
            for band, wanted in zip(self.picture().split(), color, strict=True)
        ]
        return ImageChops.darker(ImageChops.darker(*near[:2]), near[2])

    def ink(self, color=(0, 0, 0)):
        """Return the left, top, right and bottom of all the ink of a colour, or None."""
        box = self.mask(color).getbbox()
        return box and tuple(map(self._ems, box))

    def bars(self):
        """Return the left and right of each stretch of black ink, from left to right, in one list."""
        inked = [0, *self.mask().getprojection()[0]]
        return [self._ems(x) for x in range(len(inked) - 1) if inked[x] != inked[x + 1]]

    def _ems(self, pixels):
        return (pixels * 72 / _DPI - 2 / pdfs.MM) / self.size
