"""Set text in a column as strips: the horizontal slices between which a page may end."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from itertools import groupby, zip_longest
from typing import NamedTuple

from components.problems import InputError, Place
from layout.book_styles.look import Look
from layout.cards.faces import FaceDrawer
from layout.marks import MM_PER_POINT, Mark, Rect
from layout.moving import moved
from layout.text.bidi import reads_right_to_left
from layout.text.line_break import ICON
from layout.text.lines import set_lines
from layout.text.markup.parser import plain_text
from layout.text.measured import MeasuredText
from layout.text.style import TextStyle
from layout.text.wrap import height_of, wrap


@dataclass(frozen=True, eq=False)
class Ground:
    """What lies behind some strips. It is drawn once in each column that they reach."""

    x: float
    width: float
    draw: Callable[[Rect], list[Mark]]
    overhang: float = 0
    """How far it runs on beyond the text, where the end of a column cuts it."""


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
    grounds: tuple[Ground, ...] = ()
    """The outermost first."""
    shrinks_to: float | None = None
    """For a lone picture, the x of its middle. It may shrink towards that to stay on a page."""


class Column(NamedTuple):
    look: Look
    x: float
    width: float
    height: float
    style: TextStyle
    zoom: float
    """How much larger the text is than on A4."""
    picture_zoom: float
    """The same for pictures, which shrink further than text can."""
    top_level: int
    """The level of the book's main headings."""

    @property
    def drawer(self) -> FaceDrawer:
        return self.look.drawer

    @property
    def em(self) -> float:
        return self.style.size * MM_PER_POINT

    @property
    def pitch(self) -> float:
        return self.em * self.style.leading

    def inset(self, left: float, right: float = 0) -> "Column":
        """Return a narrower column, leaving room for a few characters however deep the nesting."""
        right = max(min(right, self.width - 4 * self.em), 0)
        left = max(min(left, self.width - right - 4 * self.em), 0)
        return self._replace(x=self.x + left, width=self.width - left - right)

    def styled(self, style: TextStyle) -> "Column":
        return self._replace(style=style)

    def sized(self, factor: float) -> "Column":
        return self.styled(self.style._replace(size=round(self.style.size * factor, 1)))

    def measure(self, text: str, place: Place) -> MeasuredText:
        try:
            return self.drawer.typesetter.measure(text, self.style, place)
        except InputError as error:
            self.drawer.problems += error.problems
            return self.measure("", place)

    def plain(self, text: str, place: Place) -> str:
        """Return the words alone, on one line."""
        return " ".join(self.measure(text, place).text.replace(ICON, "").split())

    def splits_a_word(self, measured: MeasuredText) -> bool:
        return wrap(measured, self.width / self.em, self.style) is None

    def reads_right_to_left(self, text: str) -> bool:
        return reads_right_to_left(plain_text(text), self.drawer.lang)

    def lines(self, measured: MeasuredText) -> list[Strip]:
        """Set each line in the middle of a strip. A word that is wider than the column is split."""
        box = Rect(self.x, (self.pitch - self.em) / 2, self.width, self.em)
        strips = []
        for line in wrap(measured, self.width / self.em, self.style, split=True) or ():
            extra = (
                height_of(measured, [line], self.style) - 1
            ) * self.em  # for ruby or large text
            marks = set_lines(measured, [line], box, self.style).marks
            strips.append(Strip(self.pitch + extra, marks))
        return strips

    def text(self, text: str, place: Place, gap: float = 0) -> list[Strip]:
        """Set a paragraph as strips, leaving no line alone at the foot or the head of a page."""
        lines = self.lines(self.measure(text, place))
        # The first line and the last but one stay with the next. The last is always free.
        tied = {0, len(lines) - 2} - {len(lines) - 1}
        return spaced([line._replace(keep=n in tied) for n, line in enumerate(lines)], gap)


def side_by_side(columns: list[list[Strip]]) -> list[Strip]:
    """Join the first lines of all the columns into one strip, then the second, and so on."""
    joined = []
    for row in zip_longest(*columns):
        strips = [strip for strip in row if strip]  # some columns have run out
        marks = [mark for strip in strips for mark in strip.marks]
        joined.append(Strip(max(strip.height for strip in strips), marks))
    return joined


def together(strips: list[Strip], with_next: bool = False) -> list[Strip]:
    kept = [strip._replace(keep=True) for strip in strips]
    return kept if with_next else kept[:-1] + strips[-1:]


def on_ground(strips: list[Strip], ground: Ground) -> list[Strip]:
    """Put the strips on a ground, with the table headings that may be repeated above them."""
    return [
        strip._replace(
            grounds=(ground, *strip.grounds), header=tuple(on_ground(list(strip.header), ground))
        )
        for strip in strips
    ]


def height_of_all(strips: Iterable[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)


def spaced(strips: list[Strip], gap: float) -> list[Strip]:
    return [strip._replace(gap=gap) for strip in strips[:1]] + strips[1:]


def stacked(strips: list[Strip], dx: float, y: float) -> list[Mark]:
    """Draw the strips one under another from `y`, over the grounds that they lie on."""
    marks: list[Mark] = []
    tops = []
    for strip in strips:
        tops.append(y + strip.gap)
        marks += moved(strip.marks, dx, tops[-1])
        y = tops[-1] + strip.height
    grounds: list[Mark] = []
    for depth in range(max((len(strip.grounds) for strip in strips), default=0)):
        at_depth = [strip.grounds[depth : depth + 1] for strip in strips]
        for found, members in groupby(range(len(strips)), at_depth.__getitem__):
            indexes = list(members)
            first, last = indexes[0], indexes[-1]
            for ground in found:
                top, bottom = tops[first], tops[last] + strips[last].height
                # Where a box is cut by the end of a column, its text still needs some room.
                top -= ground.overhang if strips[first].marks else 0
                bottom += ground.overhang if strips[last].marks else 0
                grounds += ground.draw(Rect(ground.x + dx, top, ground.width, bottom - top))
    return grounds + marks
