"""Put a book's pages on sheets that are printed on both sides, nested, and folded in half."""

from collections.abc import Sequence

from components.model.sizes import Size
from layout.marks import Face, Mark, Page, Placed, Rect


def half_of(paper: Size) -> Size:
    """Return the size of a page that is half a sheet, as A5 is of A4."""
    return Size(paper.height / 2, paper.width)


def folded(pages: Sequence[Page], backwards: bool = False) -> list[Page]:
    """Return the front and the back of each sheet, the outermost first.

    The sheets lie on their sides, so they are turned over on the short edge. Blank pages at the
    end make up a multiple of four. A book that reads `backwards` has its fold on the right.
    """
    if not pages:
        return []
    size = pages[0].size
    padded = [*pages, *[Page(size, ())] * (-len(pages) % 4)]
    sides = []
    for index in range(len(padded) // 2):
        early, late = padded[index], padded[-1 - index]
        is_back = index % 2 == 1
        pair = (early, late) if is_back != backwards else (late, early)
        marks: list[Mark] = []
        for half, page in enumerate(pair):
            box = Rect(half * size.width, 0, *size)
            marks.append(Placed(Face(size, page.marks), box, 0, box))
        sides.append(Page(Size(2 * size.width, size.height), tuple(marks)))
    return sides
