"""Turn silhouettes into grey pictures, for shadows and soft masks."""

import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing

import pypdfium2
from PIL import Image, ImageFilter

from layout.marks import Page, Rect
from output.pdf.pixels import PAINTING, page_image
from output.pdf.silhouettes import Levels, Silhouette

_BATCH = 100
"""How many are painted into one PDF, which holds all of their pictures."""


def _inward(level: int) -> int:
    """Map a blurred edge to a fade that ends at the edge itself, where the blur is half as dark."""
    share = min(max((level - 128) / 120, 0), 1)
    return round(255 * share * share)


_INWARD = [_inward(level) for level in range(256)]


def levels_of(
    silhouettes: Sequence[Silhouette], render: Callable[[list[Page], float], bytes]
) -> Iterator[Levels]:
    """Yield the picture of each. `render` paints pages into a PDF, with pictures at so many dpi."""
    for start in range(0, len(silhouettes), _BATCH):
        batch = silhouettes[start : start + _BATCH]
        pages = [Page(each.size, each.marks) for each in batch]
        with PAINTING:
            dpi = 25.4 * max(each.density for each in batch)
            with closing(pypdfium2.PdfDocument(render(pages, dpi))) as document:
                images = (
                    page_image(document, n, each.pixels, True) for n, each in enumerate(batch)
                )
                finished = list(map(_levels, batch, images))
        yield from finished


def _levels(silhouette: Silhouette, image: Image.Image) -> Levels:
    levels = image.getchannel("A")
    if silhouette.blur:
        deviation = silhouette.blur / 2 * silhouette.density
        levels = levels.filter(ImageFilter.GaussianBlur(deviation))
    if silhouette.shadow:
        opacity = silhouette.shadow[1]
        levels = levels.point([round(level * opacity) for level in range(256)])
    elif silhouette.blur:
        levels = levels.point(_INWARD)
    return _trimmed(levels)


def _trimmed(levels: Image.Image) -> Levels:
    """Cut off all but a pixel of the empty margin."""
    width, height = levels.size
    left, top, right, bottom = levels.getbbox() or (0, 0, 1, 1)
    left, top = max(left - 1, 0), max(top - 1, 0)
    right, bottom = min(right + 1, width), min(bottom + 1, height)
    part = Rect(left / width, top / height, (right - left) / width, (bottom - top) / height)
    cropped = levels.crop((left, top, right, bottom))
    return Levels(cropped.size, zlib.compress(cropped.tobytes()), part)
