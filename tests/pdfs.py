"""Reads printed pages back, so that tests measure the PDF itself and not pnp's own layout."""

import re
from collections import Counter
from functools import cache

import pypdfium2

MM = 25.4 / 72


@cache
def _document(data):
    return pypdfium2.PdfDocument(data)


def document(path):
    return _document(path.read_bytes())


def page_size(page):
    return tuple(side * MM for side in page.get_size())


def text(path):
    return "\n".join(page.get_textpage().get_text_range() for page in document(path))


def words(path):
    return Counter(re.findall(r"[A-Za-z0-9_-]+", text(path)))


def find(page, wanted):
    """The centre of each occurrence of a text, in millimetres from the page's top left."""
    textpage, height = page.get_textpage(), page.get_height()
    searcher = textpage.search(wanted, match_case=True, match_whole_word=True)
    centres = []
    while found := searcher.get_next():
        boxes = [textpage.get_charbox(found[0] + n, loose=True) for n in range(found[1])]
        xs = [x for box in boxes for x in box[::2]]
        ys = [y for box in boxes for y in box[1::2]]
        centres.append(((min(xs) + max(xs)) / 2 * MM, (height - (min(ys) + max(ys)) / 2) * MM))
    return centres


def picture(page, dpi=72):
    return page.render(scale=dpi / 72).to_pil().convert("RGB")


def color_at(page, x, y, dpi=100):
    return picture(page, dpi).getpixel((int(x / 25.4 * dpi), int(y / 25.4 * dpi)))
