"""Set text in a column as strips: the horizontal slices between which a page may end."""

from bisect import bisect_right
from typing import NamedTuple

from components.problems import InputError, Place
from layout.cards.faces import FaceDrawer
from layout.marks import MM_PER_POINT, Mark, Rect
from layout.text.fit import Line, MeasuredText, TextStyle, measure, set_lines
from layout.text.line_break import break_lines

INK, ACCENT, RULE, TINT = "#1C1F26", "#27375E", "#B4B9C4", "#EEF0F5"


class Strip(NamedTuple):
    """A horizontal slice of a page. Its marks have x from the page's edge, and y from its top."""

    height: float
    marks: list[Mark]
    gap: float = 0
    """The space above the strip, unless it starts a page."""
    keep: bool = False
    """Whether the strip stays on the same page as the next."""
    bookmark: str = ""
    header: tuple["Strip", ...] = ()
    """The strips to repeat above this one if it starts a page."""
    new_page: bool = False


class Column(NamedTuple):
    drawer: FaceDrawer
    x: float
    width: float
    height: float
    style: TextStyle

    @property
    def em(self) -> float:
        return self.style.size * MM_PER_POINT

    @property
    def pitch(self) -> float:
        return self.em * self.style.leading

    def inset(self, left: float, right: float = 0) -> "Column":
        """Return a narrower column, leaving room for a few characters however deep the nesting."""
        left = max(min(left, self.width - right - 4 * self.em), 0)
        return self._replace(x=self.x + left, width=self.width - left - right)

    def styled(self, style: TextStyle) -> "Column":
        return self._replace(style=style)

    def sized(self, factor: float) -> "Column":
        return self.styled(self.style._replace(size=round(self.style.size * factor, 1)))

    def measure(self, text: str, place: Place) -> MeasuredText:
        try:
            return measure(text, self.style, self.drawer.assets.icon, place)
        except InputError as error:
            self.drawer.problems += error.problems
            return MeasuredText("", [0.0], [])

    def lines(self, measured: MeasuredText) -> list[list[Mark]]:
        """Return each line's marks, centred vertically in a strip of height `pitch`."""
        box = Rect(self.x, (self.pitch - self.em) / 2, self.width, self.em)
        wrapped = _wrapped(measured, self.width / self.em)
        return [set_lines(measured, [line], box, self.style).marks for line in wrapped]

    def text(self, text: str, place: Place, gap: float = 0) -> list[Strip]:
        """Set a paragraph as strips, leaving no line alone at the foot or the head of a page."""
        lines = self.lines(self.measure(text, place))
        tied = {0, len(lines) - 2} - {len(lines) - 1}
        return [
            Strip(self.pitch, marks, 0 if index else gap, index in tied)
            for index, marks in enumerate(lines)
        ]


def _wrapped(measured: MeasuredText, ems: float) -> list[Line]:
    """Wrap text as on a card, but split a word that is wider than the column instead of failing."""
    text, offsets, _ = measured
    lines: list[Line] = []
    start = 0
    for paragraph in text.split("\n"):
        end = start + len(paragraph)
        while (rest := break_lines(text, offsets, start, end, ems, True)) is None:
            stop = max(bisect_right(offsets, offsets[start] + ems, start, end + 1) - 1, start + 1)
            space = text.rfind(" ", start, stop)
            lines.append((start, space if space > start else stop))
            start = space + 1 if space > start else stop
        lines += rest
        start = end + 1
    return lines


def together(strips: list[Strip], with_next: bool = False) -> list[Strip]:
    kept = [strip._replace(keep=True) for strip in strips]
    return kept if with_next else kept[:-1] + strips[-1:]


def spaced(strips: list[Strip], gap: float) -> list[Strip]:
    return [strip._replace(gap=gap) for strip in strips[:1]] + strips[1:]
