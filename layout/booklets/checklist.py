"""Lay out the checklist by which a mixed box is sorted: its sections, in columns, over pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.language import Text, same
from components.messages import tr, tr_in
from components.model.design.colors import tinted
from components.model.sizes import PAPER_SIZES, Size
from layout.book_styles.look import Look
from layout.book_styles.ornaments import underline
from layout.booklets.pad_table import GREY, RULE
from layout.booklets.pad_text import PadText
from layout.marks import MM_PER_POINT, Mark, Page, Rect, Shape, line
from layout.text.markup.parser import escape, plain_text
from layout.text.style import TextStyle

_MARGIN, _GUTTER, _FOOT = 12, 7, 6
_NARROWEST_COLUMN = 80
_ROW, _SECTION_NAME, _HEADINGS, _SECTION_GAP = 5.4, 7, 4.5, 4
_TICK, _COPIES, _MARK, _PAD = 3, 13, 12, 1.5
_ID_SHARE = 0.36
"""The most of a column's width that the ids may take."""
_TITLE_LINES, _LONGEST_TITLE = 2, 160
_SHADE = 0.08


class Entry(NamedTuple):
    """One line of the list. Its words are printed as they are, and never read as markup."""

    title: str
    id: str
    copies: str = ""
    mark: str = ""
    remark: Text | None = None


class Section(NamedTuple):
    name: Text
    """A plain name."""
    total: Text
    entries: Sequence[Entry]
    is_gone: bool = False
    """Whether its cards are to be taken out, so that they have no copies and no mark."""


class Checklist(NamedTuple):
    about: Text
    """Which draft it is of, in plain words."""
    advice: Sequence[Text]
    sections: Sequence[Section]


def checklist_pages(checklist: Checklist, look: Look, size: Size) -> list[Page]:
    scale = min(size.width / PAPER_SIZES["a4"].width, 1)
    return _Pages(checklist, PadText(look, max(scale, 0.85)), size).all()


class _Cells(NamedTuple):
    tick: Rect
    copies: Rect
    title: Rect
    id: Rect
    mark: Rect


class _Pages:
    def __init__(self, checklist: Checklist, pad_text: PadText, size: Size) -> None:
        self._checklist, self._text, self._size = checklist, pad_text, size
        self._lang = pad_text.drawer.lang
        self._accent = pad_text.look.color("accent")
        self._plain = pad_text.style(9)._replace(splits_words=True)
        self._small = pad_text.style(7.5, GREY)._replace(splits_words=True)
        self._area = Rect(0, 0, *size).grown(-_MARGIN)
        self._pages: list[list[Mark]] = []
        self._columns = self._each_column()
        self._free = next(self._columns)
        """What is left of the column that is being filled."""
        ids = (entry.id for section in checklist.sections for entry in section.entries)
        widest = max(map(self._width, ids), default=0)
        self._id_width = min(max(widest, _MARK) + 1, self._free.width * _ID_SHARE)

    def all(self) -> list[Page]:
        for section in self._checklist.sections:
            self._add_section(section)
        pages = []
        for number, marks in enumerate(self._pages, start=1):
            pages.append(Page(self._size, (*marks, *self._footer(number))))
        return pages

    def _each_column(self) -> Iterator[Rect]:
        """Yield the empty columns in order, and start a page whenever one is needed."""
        area = self._area
        count = max(int((area.width + _GUTTER) // (_NARROWEST_COLUMN + _GUTTER)), 1)
        width = (area.width + _GUTTER) / count - _GUTTER
        while True:
            marks, top = ([], area.y) if self._pages else self._heading()
            self._pages.append(marks)
            for index in range(count):
                x = area.x + index * (width + _GUTTER)
                yield Rect(x, top, width, area.bottom - _FOOT - top)

    def _take(self, height: float) -> Rect:
        free = self._free
        self._free = Rect(free.x, free.y + height, free.width, free.height - height)
        return free._replace(height=height)

    def _heading(self) -> tuple[list[Mark], float]:
        """Return the marks at the top of the first page, and the y at which they end."""
        text, area, styles = self._text, self._area, self._text.look.styles
        left = Rect(area.x, area.y, area.width * 0.68, 10)
        right = Rect(left.right, area.y, area.right - left.right, left.height)
        title_style = text.display(styles.title, 21, self._accent, "start")
        marks = self._write(self._game_title(), left, title_style._replace(splits_words=True))
        marks += text.write(
            tr("Checklist"), right, text.display(styles.heading, 14, self._accent, "right")
        )
        marks += underline(text.look, Rect(area.x, left.bottom + 0.5, area.width, 3))

        y = left.bottom + 5
        about = self._literal(self._checklist.about.of(self._lang))
        paragraphs = [(about, text.style(9.5, self._accent, True)._replace(splits_words=True))]
        paragraphs += [(advice, text.style(8.5)) for advice in self._checklist.advice]
        for paragraph, style in paragraphs:
            height = text.height(paragraph, area.width, style)
            marks += text.write(paragraph, Rect(area.x, y, area.width, height), style)
            y += height + 1.8
        return marks, y + 2

    def _footer(self, number: int) -> list[Mark]:
        box = Rect(self._area.x, self._area.bottom - _FOOT + 2, self._area.width, _FOOT - 2)
        about = f"{self._game_title()} · {self._checklist.about.of(self._lang)}"
        name = box._replace(width=box.width - 20)
        marks = self._write(self._shortened(about, name.width, self._small, 1), name, self._small)
        page = f"{number} / {len(self._pages)}"
        return marks + self._write(page, box, self._small._replace(align="right"))

    def _game_title(self) -> str:
        return plain_text(self._text.drawer.game.full_title.of(self._lang))

    def _add_section(self, section: Section) -> None:
        is_named_here = False
        for entry in section.entries:
            width = self._cells(self._free, section).title.width
            title = self._shortened(entry.title, width, self._plain, _TITLE_LINES)
            heights = self._heights(title, entry, width)
            height = max(sum(heights), self._height(entry.id, self._id_width, self._small)) + 2
            height = max(height, _ROW)
            # A section's name never stands alone at the foot of a column.
            needed = height + (0 if is_named_here else _SECTION_NAME + _HEADINGS)
            if needed > self._free.height:
                self._free, is_named_here = next(self._columns), False
            if not is_named_here:
                self._pages[-1] += self._section_head(section)
                is_named_here = True
            cells = self._cells(self._take(height), section)
            self._pages[-1] += self._row(entry._replace(title=title), cells, heights)
        self._take(_SECTION_GAP)

    def _cells(self, row: Rect, section: Section) -> _Cells:
        copies_width, mark_width = (0, 0) if section.is_gone else (_COPIES, _MARK)
        tick = row._replace(width=_TICK + 2 * _PAD)
        copies = row._replace(x=tick.right, width=copies_width)
        mark = row._replace(x=row.right - mark_width, width=mark_width)
        ids = row._replace(x=mark.x - self._id_width, width=self._id_width)
        title = row._replace(x=copies.right, width=ids.x - _PAD - copies.right)
        return _Cells(tick, copies, title, ids, mark)

    def _section_head(self, section: Section) -> list[Mark]:
        text, band = self._text, self._take(_SECTION_NAME)
        marks: list[Mark] = [Shape("rect", band, tinted(self._accent, _SHADE))]
        name = Rect(band.x + _PAD, band.y, band.width * 0.7, band.height)
        total = Rect(name.right, band.y, band.right - name.right - _PAD, band.height)
        style = text.display(text.look.styles.subheading, 10.5, self._accent, "start")
        style = style._replace(splits_words=True)
        shown = self._shortened(section.name.of(self._lang), name.width, style, 1)
        marks += self._write(shown, name, style)
        marks += text.write(section.total, total, self._small._replace(align="right"))

        cells = self._cells(self._take(_HEADINGS), section)
        small = text.style(7, GREY)
        marks += text.write(tr_in("heading of a list of cards", "Card"), cells.title, small)
        marks += text.write(same("id"), cells.id, small)
        if not section.is_gone:
            marks += text.write(tr("Copies"), cells.copies, small)
            marks += text.write(tr("Mark"), cells.mark, small._replace(align="center"))
        return [*marks, line(band.x, cells.tick.bottom, band.width, 0, self._accent, 0.3)]

    def _heights(self, title: str, entry: Entry, width: float) -> tuple[float, float]:
        """Return the heights of an entry's title and of the remark below it."""
        of_remark = 0.0
        if entry.remark:
            of_remark = self._height(entry.remark.of(self._lang), width, self._small) + 0.8
        return self._height(title, width, self._plain), of_remark

    def _row(self, entry: Entry, cells: _Cells, heights: tuple[float, float]) -> list[Mark]:
        box = cells.tick.centered(_TICK, _TICK)
        marks: list[Mark] = [Shape("rect", box, stroke=self._accent, line=0.25, radius=0.4)]
        marks += self._write(entry.copies, cells.copies, self._plain)
        top = cells.title.center[1] - sum(heights) / 2
        title = cells.title._replace(y=top, height=heights[0])
        marks += self._write(entry.title, title, self._plain)
        if entry.remark:
            under = title._replace(y=title.bottom + 0.8, height=heights[1] - 0.8)
            marks += self._write(entry.remark.of(self._lang), under, self._small)
        marks += self._write(entry.id, cells.id, self._small)
        bold = self._text.style(9, self._accent, True, "center")
        marks += self._write(entry.mark, cells.mark, bold)
        row_width = cells.mark.right - cells.tick.x
        return [*marks, line(cells.tick.x, cells.tick.bottom, row_width, 0, RULE, 0.1)]

    def _shortened(self, words: str, width: float, style: TextStyle, lines: int) -> str:
        """Cut out the middle of words that take more lines, since like titles differ at the end."""
        tallest = style.size * MM_PER_POINT * (1 + (lines - 0.5) * style.leading)
        shown, length = words[:_LONGEST_TITLE], min(len(words), _LONGEST_TITLE)
        while length > 8 and (shown != words or self._height(shown, width, style) > tallest):
            length = length * 9 // 10
            tail = length // 4
            shown = f"{words[: length - tail].rstrip()}…{words[-tail:].lstrip()}"
            if self._height(shown, width, style) <= tallest:
                break
        return shown

    def _width(self, words: str) -> float:
        typesetter, style = self._text.drawer.typesetter, self._small
        measured = typesetter.measure(self._literal(words).en, style, self._text.place)
        return measured.offsets[-1] * style.size * MM_PER_POINT

    def _height(self, words: str, width: float, style: TextStyle) -> float:
        return self._text.height(self._literal(words), width, style)

    def _write(self, words: str, box: Rect, style: TextStyle) -> list[Mark]:
        return self._text.write(self._literal(words), box, style) if words else []

    def _literal(self, words: str) -> Text:
        """A card may be set in a font that has letters which the book's lacks. Leave those out."""
        if not words.isascii():
            words = self._text.drawer.typesetter.printable(words, self._plain, self._text.place)
        return same(escape(" ".join(words.split())))
