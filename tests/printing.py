"""Build a small game, and look at its PDF as pixels, words and paths. Lengths are millimetres."""

from contextlib import closing
from pathlib import Path

import pdfplumber
import yaml
from PIL import ImageChops
from pypdfium2 import PdfDocument

MM = 25.4 / 72
RED, BLUE, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 255, 255), (0, 0, 0)


def write_game(front=None, back=None, cards=({"id": "c"},), files=None, manifest=None, **deck):
    """Write a game of one deck into the folder `g`. `front` and `back` are lists of elements."""
    deck = {"id": "d", "cards": list(cards), **deck}
    written = dict(files or {})
    for key, name, elements in (("template", "front", front), ("back", "back", back)):
        if elements is not None:
            deck[key] = name
            written[f"templates/{name}.yaml"] = yaml.safe_dump({"elements": elements})
    written["game.yaml"] = yaml.safe_dump({"decks": [deck], **(manifest or {})})
    for name, content in written.items():
        path = Path("g", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
    return "g"


class Sheet:
    """One page, at ten pixels to the millimetre."""

    def __init__(self, page=0, path="pnp-out/g.pdf", scale=10):
        self.scale = scale
        with closing(PdfDocument(path)) as pdf:
            self.image = pdf[page].render(scale=scale * MM).to_pil().convert("RGB")
        with pdfplumber.open(path) as pdf:
            self.words = pdf.pages[page].extract_words()
            self.curves = pdf.pages[page].curves
            self.rects, self.lines = pdf.pages[page].rects, pdf.pages[page].lines
            self.images = pdf.pages[page].images

    def at(self, x, y):
        return self.image.getpixel((int(x * self.scale), int(y * self.scale)))

    def mask(self, color, slack=40):
        bands = [
            band.point(lambda v, wanted=wanted: 255 * (abs(v - wanted) <= slack)).convert("1")
            for band, wanted in zip(self.image.split(), color, strict=True)
        ]
        return ImageChops.logical_and(ImageChops.logical_and(*bands[:2]), bands[2])

    def box(self, color):
        """Return the left, top, right and bottom of all that has this colour."""
        found = self.mask(color).getbbox()
        return found and [side / self.scale for side in found]

    def area(self, color):
        return self.mask(color).histogram()[255] / self.scale**2

    def word(self, text):
        """Return the left, top, right and bottom of a word."""
        found = next(word for word in self.words if word["text"] == text)
        return [found[side] * MM for side in ("x0", "top", "x1", "bottom")]


class Face(Sheet):
    """The first piece of a build on A4, by positions from its own top left corner."""

    LEFT, TOP = (210 - 3 * 63) / 2, (297 - 3 * 88) / 2

    def at(self, x, y):
        return super().at(x + self.LEFT, y + self.TOP)

    def _own(self, box):
        return box and [
            side - start for side, start in zip(box, (self.LEFT, self.TOP) * 2, strict=True)
        ]

    def box(self, color):
        return self._own(super().box(color))

    def word(self, text):
        return self._own(super().word(text))
