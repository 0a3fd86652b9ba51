"""Draw a rulebook's pages: the cover, the columns, the border and the page numbers."""

from collections.abc import Sequence

from components.model.sizes import PAPER_SIZES, Size
from components.problems import Place
from layout.book_styles.look import Look
from layout.book_styles.ornaments import border
from layout.elements.placement import color_of
from layout.marks import Mark, Page, Rect
from layout.moving import moved
from layout.rulebook.blocks import Block, Heading, Paragraph, Spanning
from layout.rulebook.cover import CoverDesign
from layout.rulebook.pagination import Band, Section, paginate
from layout.rulebook.spans import sections
from layout.rulebook.strips import Column, Strip, stacked
from layout.sheets.footer import game_label
from layout.text.markup.parser import escape
from layout.text.style import NamedStyles, TextStyle

_JAPANESE_LEADING = 0.15
_LEAST_FOR_TWO_COLUMNS = 175
_LEAFLET = 2
"""Rules of up to this many pages fit one sheet, and a whole cover would need another."""
_BORDER_INSET = 7


class BookPages:
    """Lay out a book on pages of one size. Text and margins grow with the paper."""

    def __init__(self, look: Look, size: Size, blocks: Sequence[Block], is_folded: bool) -> None:
        self.look, self.size, self.is_folded = look, size, is_folded
        columns = look.styles.columns
        has_two = columns == "2" or (columns == "auto" and size.width >= _LEAST_FOR_TWO_COLUMNS)
        side = size.width * (0.08 if has_two else 0.095)
        self.top = max(size.height * 0.055, 10 if look.styles.border == "none" else 15)
        if look.styles.border != "none":
            side = max(side, 14)
        scale = size.width / PAPER_SIZES["a4"].width
        zoom = min(max(scale, 0.9), 1.55)
        width, height = size.width - 2 * side, size.height - 2 * self.top - 5
        top_level = min((b.level for b in blocks if isinstance(b, Heading)), default=2)
        style = body_style(look, zoom)
        self.page = Column(look, side, width, height, style, zoom, scale, min(top_level, 2))
        gutter = 7 * zoom
        self.narrow = self.page._replace(width=(width - gutter) / 2) if has_two else self.page
        self.backwards = _reads_backwards(blocks, self.page)
        self.body = sections(blocks, self.page, self.narrow)

    def pages(self, cover: CoverDesign) -> list[Page]:
        kind = self.look.styles.cover.kind
        covers = []
        if cover.has_template or kind == "page" or (kind == "auto" and self.is_folded):
            covers = [cover.page(self.page, self.size)]
        bands = self._paginate(cover.opening(self.page, after_cover=bool(covers)))
        if kind == "auto" and not covers and len(bands) > _LEAFLET:
            covers = [cover.page(self.page, self.size)]
            bands = self._paginate(cover.opening(self.page, after_cover=True))
        total = len(covers) + len(bands)
        numbered = enumerate(bands, start=len(covers) + 1)
        return covers + [self._page(own, number, total) for number, own in numbered]

    def _paginate(self, opening: list[Strip]) -> list[list[Band]]:
        return paginate([Section(opening, 1), *self.body], self.page.height, 1.2 * self.page.em)

    def _page(self, bands: list[Band], number: int, total: int) -> Page:
        edge = Rect(0, 0, *self.size).grown(-_BORDER_INSET)
        marks = border(self.look, self.look.styles.border, edge)
        bookmarks: list[str] = []
        for band in bands:
            for index, strips in enumerate(band.columns):
                is_right = band.is_divided and bool(index) != self.backwards
                dx = self.page.width - self.narrow.width if is_right else 0
                marks += stacked(strips, dx, self.top + band.top)
                bookmarks += [strip.bookmark for strip in strips if strip.bookmark]
        marks += moved(self._footer(number, total), 0, self.size.height - self.top - 1)
        return Page(self.size, tuple(marks), tuple(bookmarks))

    def _footer(self, number: int, total: int) -> list[Mark]:
        """Draw the game's label, cut to one line, and the page number, which a fold never hides."""
        page = self.page
        small = page.styled(page.style._replace(color=self.look.color("ink 75%"))).sized(0.78)
        is_left_page = self.is_folded and (number % 2 == 0) != self.backwards
        inner, outer = ("right", "left") if is_left_page else ("left", "right")
        room = small.inset(8 * small.em) if is_left_page else small.inset(0, 8 * small.em)
        place = page.drawer.game.place
        label = room.styled(room.style._replace(align=inner))
        strong = small.style._replace(align=outer, bold=True, color=self.look.color("accent"))
        lines = label.text(escape(game_label(page.drawer)), place)
        return lines[0].marks + small.styled(strong).text(f"{number} / {total}", place)[0].marks


def body_style(look: Look, zoom: float) -> TextStyle:
    drawer, text = look.drawer, look.styles.text
    points = round(text.size * zoom, 1)
    named = NamedStyles(drawer.assets.templates.own_styles(drawer.game.place), _color)
    leading = text.leading + (_JAPANESE_LEADING if drawer.lang == "ja" else 0)
    ink = look.color("ink")
    return TextStyle(points, points, named=named, color=ink, leading=leading, font=look.font())


def _color(pattern: str, place: Place) -> str:
    """Resolve a style's colour. One that depends on a card is left as the text's own."""
    return "" if "{" in pattern else color_of(pattern, place)


def _reads_backwards(blocks: Sequence[Block], column: Column) -> bool:
    """Go by the first heading or paragraph."""
    for given in blocks:
        block = given.block if isinstance(given, Spanning) else given
        if isinstance(block, Heading | Paragraph):
            return column.reads_right_to_left(block.text)
    return False
