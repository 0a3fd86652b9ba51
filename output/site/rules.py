"""Write a rulebook's blocks as HTML."""

from collections.abc import Sequence
from typing import NamedTuple

from markupsafe import Markup

from components.messages import tr
from layout.marks import Face, Placed, Rect
from layout.rulebook import blocks
from layout.rulebook.figures import face_of_art, natural_width
from output.site.pictures import Pictures
from output.site.reading import words_on
from output.site.rich_text import RichText

_TEXT_WIDTH = 170
"""The millimetres of a printed page that the web page's column stands for."""
_PIXELS_A_MILLIMETRE, _LEAST_CARD_WIDTH = 4.4, 132
_LONGEST_SIDE = 1600
_WIDE_CELL = 28
"""With three columns and a cell of more characters than this, a phone shows each row as a list."""


class Section(NamedTuple):
    anchor: str
    title: str


class RulesPage:
    def __init__(
        self, content: Sequence[blocks.Block], text: RichText, pictures: Pictures, lang: str
    ) -> None:
        self._text, self._pictures, self._lang = text, pictures, lang
        self._open_levels: list[int] = []
        self._tables = 0
        self.sections: list[Section] = []
        self.html = self._blocks(content)

    def _blocks(self, content: Sequence[blocks.Block], is_nested: bool = False) -> Markup:
        return Markup("\n").join(self._block(block, is_nested) for block in content)

    def _block(self, block: blocks.Block, is_nested: bool) -> Markup:
        match block:
            case blocks.Heading():
                return self._heading(block, is_nested)
            case blocks.Paragraph():
                return Markup('<p dir="auto">{}</p>').format(self._text.html(block.text))
            case blocks.ItemList():
                return self._list(block)
            case blocks.Quote():
                kind = "typed" if block.as_typed else block.kind
                inner = self._blocks(block.blocks, is_nested=True)
                return Markup('<div class="box {}">{}</div>').format(kind, inner)
            case blocks.TableBlock():
                return self._table(block)
            case blocks.FigureGroup():
                figures = Markup().join(map(self._card_figure, block.figures))
                return Markup('<div class="figures">{}</div>').format(figures)
            case blocks.Illustration():
                return Markup('<div class="figures">{}</div>').format(self._illustration(block))
            case blocks.Divider():
                return Markup("" if block.new_page else "<hr>")
        return self._block(block.block, is_nested)

    def _heading(self, heading: blocks.Heading, is_nested: bool) -> Markup:
        html, title = self._text.html(heading.text), self._text.plain(heading.text)
        if is_nested or not html:
            return Markup('<p class="label" dir="auto">{}</p>').format(html)
        # A screen reader's outline may skip no level, whichever the Markdown skips.
        outer = [level for level in self._open_levels if level < heading.level]
        self._open_levels = [*outer, heading.level]
        if outer:
            return Markup('<h{0} dir="auto">{1}</h{0}>').format(min(len(outer) + 2, 6), html)
        anchor = f"part-{len(self.sections) + 1}"
        self.sections.append(Section(anchor, title or str(len(self.sections) + 1)))
        return Markup('<h2 id="{}" dir="auto">{}</h2>').format(anchor, html)

    def _list(self, block: blocks.ItemList) -> Markup:
        items = Markup().join(
            Markup("<li>{}</li>").format(self._blocks(item, is_nested=True)) for item in block.items
        )
        if block.start is None:
            return Markup('<ul dir="auto">{}</ul>').format(items)
        return Markup('<ol dir="auto" start="{}">{}</ol>').format(block.start, items)

    def _table(self, table: blocks.TableBlock) -> Markup:
        rows = Markup().join(self._row(row, table, is_heading=False) for row in table.rows)
        head = Markup()
        if any(table.heading):
            head = Markup("<thead>{}</thead>").format(self._row(table.heading, table, True))
        cells = [self._text.plain(cell) for row in table.rows if len(row) > 1 for cell in row]
        is_wordy = len(table.aligns) > 2 and max(map(len, cells), default=0) > _WIDE_CELL
        self._tables += 1
        name = tr("Table {number}", number=self._tables).of(self._lang)
        return Markup(
            '<div class="table{}" role="region" aria-label="{}" tabindex="0">'
            '<table dir="auto">{}<tbody>{}</tbody></table></div>'
        ).format(" wordy" if is_wordy else "", name, head, rows)

    def _row(self, row: list[str], table: blocks.TableBlock, is_heading: bool) -> Markup:
        if len(row) == 1 < len(table.aligns):
            spanning = Markup('<tr><td class="across" colspan="{}">{}</td></tr>')
            return spanning.format(len(table.aligns), self._text.html(row[0]))
        labels = table.heading or [""] * len(row)
        cells = Markup()
        for cell, label, align in zip(row, labels, table.aligns, strict=False):
            tag = "th" if is_heading and cell else "td"
            cells += Markup('<{0} class="{1}" data-label="{2}">{3}</{0}>').format(
                tag, align, self._text.plain(label), self._text.html(cell)
            )
        return Markup("<tr>{}</tr>").format(cells)

    def _card_figure(self, figure: blocks.Figure) -> Markup:
        """A card that is a thumbnail in print must still be large enough to make out on a screen."""
        real = figure.face.size.width * _PIXELS_A_MILLIMETRE
        width = max(real * figure.scale, min(real, _LEAST_CARD_WIDTH))
        return self._figure(figure.face, width, figure.caption)

    def _illustration(self, block: blocks.Illustration) -> Markup:
        millimetres = natural_width(block.image)
        if block.width:
            amount, unit = block.width
            millimetres = amount if unit == "mm" else _TEXT_WIDTH * amount / 100
        millimetres = min(millimetres, _TEXT_WIDTH)
        face = face_of_art(block.image, millimetres)
        return self._figure(face, millimetres * _PIXELS_A_MILLIMETRE, block.caption)

    def _figure(self, face: Face, width: float, caption: str) -> Markup:
        side = min(round(3 * width * max(face.size) / face.size.width), _LONGEST_SIDE)
        words = words_on(face)
        alt = "" if words.lower() == self._text.plain(caption).lower() else words
        image = self._pictures.tag(face, max(side, 16), alt, loose=_is_shaped_piece(face))
        below = Markup()
        if caption:
            below = Markup('<figcaption dir="auto">{}</figcaption>').format(
                self._text.html(caption)
            )
        return Markup('<figure style="--width:{:.0f}px">{}{}</figure>').format(width, image, below)


def _is_shaped_piece(face: Face) -> bool:
    """A hex needs no paper behind it. A diagram does, or its words would vanish in dark mode."""
    placed = [mark for mark in face.marks if isinstance(mark, Placed)]
    fills_it = len(placed) == 1 and placed[0].box == Rect(0, 0, *face.size)
    return fills_it and placed[0].face.die.kind != "rect"
