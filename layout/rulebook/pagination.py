"""Lay out a rulebook's blocks on numbered pages."""

from collections.abc import Iterator, Sequence

from components.model.sizes import Size
from components.problems import Place
from layout.cards.faces import FaceDrawer
from layout.elements.placement import color_of
from layout.marks import Mark, Page
from layout.moving import moved
from layout.rulebook.blocks import Block
from layout.rulebook.flow import flow
from layout.rulebook.strips import INK, Column, Strip
from layout.sheets.footer import game_label
from layout.text.markup.parser import escape
from layout.text.style import NamedStyles, TextStyle

_LEADING = {"en": 1.48, "ja": 1.6}
_PAPER_MM_PER_POINT = 23.3


def book_pages(blocks: Sequence[Block], drawer: FaceDrawer, size: Size) -> list[Page]:
    """Return the pages. Text and margins grow with the paper, to keep lines a readable length."""
    side = size.width * 0.095
    top = max(size.height * 0.055, 10)
    points = round(min(max(size.width / _PAPER_MM_PER_POINT, 8), 14), 1)
    named = NamedStyles(drawer.assets.shared_styles(drawer.game.place).styles, _color)
    leading = _LEADING.get(drawer.lang, _LEADING["en"])
    style = TextStyle(points, points, named=named, color=INK, leading=leading)
    column = Column(drawer, side, size.width - 2 * side, size.height - 2 * top - 4, style)
    paginated = _paginate(flow(blocks, column), column.height)
    pages = []
    for number, strips in enumerate(paginated, 1):
        marks: list[Mark] = []
        y = top - strips[0].gap
        for strip in strips:
            marks += moved(strip.marks, 0, y + strip.gap)
            y += strip.gap + strip.height
        marks += moved(_footer(column, f"{number} / {len(paginated)}"), 0, size.height - top - 1)
        pages.append(Page(size, tuple(marks), tuple(s.bookmark for s in strips if s.bookmark)))
    return pages


def _runs(strips: list[Strip]) -> Iterator[list[Strip]]:
    """Yield each run of strips that should stay on one page."""
    run: list[Strip] = []
    for strip in strips:
        if strip.new_page and run:  # a heading just before a new page goes on to it
            run[0] = run[0]._replace(new_page=True)
            continue
        run.append(strip._replace(new_page=strip.new_page and not run))
        if not strip.keep:
            yield run
            run = []
    if run:
        yield run


def _paginate(strips: list[Strip], height: float) -> list[list[Strip]]:
    """Split the strips into pages.

    A run that is taller than a page starts a new one, and breaks where it must.
    """
    pages: list[list[Strip]] = []
    room = -1.0
    for run in _runs(strips):
        if run[0].new_page or sum(strip.gap + strip.height for strip in run) > room:
            room = -1  # which nothing fits, so the next strip starts a page
        for strip in run:
            if strip.new_page and not strip.height:
                continue
            if strip.gap + strip.height > room:
                repeated = sum(part.height for part in strip.header)
                pages.append(list(strip.header) if repeated < height / 3 else [])
                room = height - sum(part.height for part in pages[-1])
                if not pages[-1]:  # a strip has no gap above it at the top of a page
                    room += strip.gap
            pages[-1].append(strip)
            room -= strip.gap + strip.height
    return pages


def _color(pattern: str, place: Place) -> str:
    """Resolve a style's colour. One that depends on a card is left as the text's own."""
    return "" if "{" in pattern else color_of(pattern, place)


def _footer(column: Column, number: str) -> list[Mark]:
    """Draw the game's label, cut to one line, and the page number."""
    small = column.styled(column.style._replace(color="#555555", align="left")).sized(0.78)
    label, place = game_label(column.drawer), column.drawer.game.place
    left = small.inset(0, 8 * small.em).text(escape(label), place)
    right = small.styled(small.style._replace(align="right")).text(number, place)
    return left[0].marks + right[0].marks
