"""Set a bulletin on pages: each card's two faces, with what has changed beside them."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from components.model.design.styles import Style
from components.model.sizes import Size
from components.problems import NOWHERE
from layout.bulletin.content import ADDED_INK, REMOVED_INK, Bulletin, Entry, Line, Part, Shown
from layout.credits import credit_of_faces
from layout.marks import MM_PER_POINT, Mark, Page, Placed, Rect, line
from layout.moving import moved
from layout.rulebook.miniatures import miniature
from layout.text.lines import set_lines
from layout.text.markup.parser import escape
from layout.text.style import NamedStyles, TextStyle
from layout.text.typesetter import Typesetter
from layout.text.wrap import wrap

_MARGIN, _GAP = 15, 4
_INK, _SOFT, _RULE = "#1f2530", "#59626e", "#c9ced6"
_FACES_SHARE = 0.51
"""How much of a page's width the two faces take."""
_ACROSS = 4
_TALLEST_FACE = 72
_LONGEST_RUN = 1500
_STYLES = {
    "removed": Style.model_construct(color=REMOVED_INK),
    "added": Style.model_construct(color=ADDED_INK, bold=True),
    "label": Style.model_construct(color=_SOFT),
}
_MARKUP = {
    "same": "{}",
    "removed": "<removed><s>{}</s></removed>",
    "added": "<added><u>{}</u></added>",
}
_SWAP = {"same": "{}", "removed": "<removed>{}</removed>", "added": "<added>{}</added>"}
_TEXT = TextStyle(9.5, color=_INK, leading=1.45, named=NamedStyles(_STYLES, lambda color, _: color))
_SMALL = _TEXT._replace(size=7.5, color=_SOFT)
_TITLE = _TEXT._replace(size=11, bold=True)


class _Band(NamedTuple):
    """A slice of a page that is never parted."""

    height: float
    marks: Sequence[Mark] = ()
    keep: bool = False
    """Whether it stays on the same page as the next."""
    bookmark: str = ""


def bulletin_pages(bulletin: Bulletin, size: Size, typesetter: Typesetter) -> list[Page]:
    setter = _Setter(typesetter, size.width - 2 * _MARGIN)
    bands = list(setter.head(bulletin))
    for part in bulletin.parts:
        bands += setter.part(part)
    filled = _paginated(bands, size.height - 2 * _MARGIN - _GAP)
    pages = []
    for number, own in enumerate(filled, start=1):
        foot = [f"{bulletin.kicker} · {bulletin.title} · {number}/{len(filled)}"]
        if number == len(filled):
            foot.append(credit_of_faces(bulletin.faces()))
        footer = _stacked([band for text in foot for band in setter.plain(text, _SMALL)])
        marks = moved(_stacked(own).marks, _MARGIN, _MARGIN)
        marks += moved(footer.marks, _MARGIN, size.height - _MARGIN - 2)
        pages.append(Page(size, tuple(marks), tuple(b.bookmark for b in own if b.bookmark)))
    return pages


def _paginated(bands: Sequence[_Band], room: float) -> list[list[_Band]]:
    pages: list[list[_Band]] = [[]]
    used, held = 0.0, []
    for band in bands:
        held.append(band)
        height = sum(each.height for each in held)
        if band.keep and height < room / 2:
            continue
        if used + height > room and pages[-1] and any(each.marks for each in held):
            pages.append([])
            used = 0
        pages[-1] += held
        used, held = used + height, []
    pages[-1] += held
    return pages


def _stacked(bands: Sequence[_Band]) -> _Band:
    marks: list[Mark] = []
    y = 0.0
    for band in bands:
        marks += moved(band.marks, 0, y)
        y += band.height
    return _Band(y, marks)


def _beside(bands: Sequence[_Band], pitch: float) -> _Band:
    marks = [mark for n, band in enumerate(bands) for mark in moved(band.marks, n * pitch, 0)]
    return _Band(max(band.height for band in bands), marks)


def _kept(bands: Sequence[_Band]) -> list[_Band]:
    return [band._replace(keep=True) for band in bands]


class _Setter:
    def __init__(self, typesetter: Typesetter, width: float) -> None:
        self._typesetter, self._width = typesetter, width

    def head(self, bulletin: Bulletin) -> Iterator[_Band]:
        yield from self.plain(bulletin.kicker, _TEXT._replace(size=12, bold=True, color=ADDED_INK))
        yield from self.plain(bulletin.title, _TITLE._replace(size=24, leading=1.3))
        for note in bulletin.notes:
            yield from self.plain(note, _TEXT._replace(size=10.5, color=_SOFT))

    def part(self, part: Part) -> Iterator[_Band]:
        yield _Band(6, keep=True)
        yield from _kept(self.plain(part.title, _TITLE._replace(size=14)))
        yield _Band(_GAP, [line(0, 0.5, self._width, 0, _INK, 0.4)], True, part.title)
        if part.is_gallery:
            for start in range(0, len(part.entries), _ACROSS):
                yield self._gallery_row(part.entries[start : start + _ACROSS])
        else:
            for index, entry in enumerate(part.entries):
                if index:
                    yield _Band(_GAP * 1.5, [line(0, _GAP * 0.75, self._width, 0, _RULE)], True)
                yield from self._entry(entry)
        yield from self.plain(part.afterword, _TEXT._replace(color=_SOFT))

    def _entry(self, entry: Entry) -> Iterator[_Band]:
        if not entry.rows:
            yield from self._words(entry, self._width)
            return
        pitch = self._width * _FACES_SHARE / 2
        first, *others = (self._faces(row, pitch) for row in entry.rows)
        words = self._words(entry, self._width - 2 * pitch - 2)
        # The words that outrun the faces may go on to the next page.
        count = len(words)
        while sum(band.height for band in words[:count]) > max(first.height, _TALLEST_FACE):
            count -= 1
        words = [band._replace(marks=moved(band.marks, 2 * pitch + 2, 0)) for band in words]
        yield _beside([first, _stacked(words[:count])], 0)
        yield from words[count:]
        yield from others

    def _gallery_row(self, entries: Sequence[Entry]) -> _Band:
        pitch = (self._width + _GAP) / _ACROSS
        cells = []
        for entry in entries:
            faces = [self._faces(row, pitch) for row in entry.rows]
            words = self._words(entry, pitch - _GAP, _TITLE._replace(size=9.5))
            cells.append(_stacked([*faces, _Band(1), *words, _Band(_GAP)]))
        return _beside(cells, pitch)

    def _faces(self, row: Sequence[Shown], pitch: float) -> _Band:
        width, cells = pitch - _GAP, []
        for face, caption in row:
            scale = min(width / face.size.width, _TALLEST_FACE / face.size.height, 1)
            small = miniature(face, scale, 0)
            box = Rect(0, 0, *small.size)
            picture = _Band(box.height + 1, [Placed(small, box, 0, box.grown(1))])
            cells.append(_stacked([*self.plain(caption, _SMALL, width), picture]))
        return _beside(cells, pitch)

    def _words(self, entry: Entry, width: float, title: TextStyle = _TITLE) -> list[_Band]:
        bands = self.plain(entry.title, title, width)
        if entry.lines:
            bands = _kept(bands)
        for each in entry.lines:
            bands.append(_Band(0.8, keep=True))
            for markup in self._paragraphs(each):
                bands += self._set(markup, _TEXT, width)
        return bands

    def _paragraphs(self, words: Line) -> Iterator[str]:
        """Yield a line as markup, in several parts if it is more than one text may hold."""
        text = f"<label>{self._literal(words.label)}</label>  " if words.label else ""
        markup, last = _SWAP if words.is_swap else _MARKUP, "same"
        for change, whole in words.runs:
            if (last, change) == ("removed", "added"):
                text += " "
            for part in textwrap.wrap(whole, _LONGEST_RUN, drop_whitespace=False):
                if len(text) > _LONGEST_RUN:
                    yield text
                    text = ""
                text += markup[change].format(self._literal(part))
            last = change
        yield text

    def _literal(self, text: str) -> str:
        return escape(self._typesetter.printable(text[:_LONGEST_RUN], _TEXT, NOWHERE))

    def plain(self, text: str, style: TextStyle, width: float = 0) -> list[_Band]:
        return self._set(self._literal(text), style, width or self._width) if text else []

    def _set(self, markup: str, style: TextStyle, width: float) -> list[_Band]:
        measured = self._typesetter.measure(markup, style, NOWHERE)
        em = style.size * MM_PER_POINT
        pitch = em * style.leading
        box = Rect(0, (pitch - em) / 2, width, em)
        lines = wrap(measured, width / em, style, split=True) or ()
        return [_Band(pitch, set_lines(measured, [each], box, style).marks) for each in lines]
