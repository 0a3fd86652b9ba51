"""The marks that make up a page: shapes, text, icons, pictures and placed faces.

Lengths are in millimetres, with x to the right and y down. Font sizes are in points.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.art.pictures import Art
from components.art.svg_outlines import Vector
from components.model.sizes import Size
from layout.fonts.font import Cluster, Font

MM_PER_POINT = 25.4 / 72


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def grown(self, by: float) -> "Rect":
        return Rect(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def centered(self, width: float, height: float) -> "Rect":
        x, y = self.center
        return Rect(x - width / 2, y - height / 2, width, height)

    def contains(self, other: "Rect", slack: float = 0.011) -> bool:
        return (
            other.x >= self.x - slack
            and other.y >= self.y - slack
            and other.right <= self.right + slack
            and other.bottom <= self.bottom + slack
        )

    def within(self, other: "Rect") -> "Rect":
        """Return the part of this rectangle that lies inside `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def turned(self, angle: int, about: tuple[float, float]) -> "Rect":
        """Return this rectangle after a clockwise turn by a multiple of 90°."""
        rect = self
        for _ in range(angle // 90 % 4):
            x, y = about[0] - (rect.bottom - about[1]), about[1] + (rect.x - about[0])
            rect = Rect(x, y, rect.height, rect.width)
        return rect


class Shape(NamedTuple):
    """A rectangle, ellipse or line.

    A line runs from the box's top left to its bottom right. An empty colour is not painted.
    """

    kind: Literal["rect", "ellipse", "line"]
    box: Rect
    fill: str = ""
    stroke: str = ""
    line: float = 0.3
    dashed: bool = False
    radius: float = 0


class TextEffects(NamedTuple):
    """What is done to a run's glyphs. Lengths are in ems."""

    slanted: bool = False
    thickened: bool = False
    spacing: float = 0
    outline: str = ""
    outline_width: float = 0
    outline_only: bool = False
    """Whether this run is just the outline of another, which follows it."""
    gray: bool = False
    """Whether colour glyphs print in grey."""


NO_EFFECTS = TextEffects()


class TextRun(NamedTuple):
    """A run of text in one font, from `x` along the baseline `y`."""

    text: str
    x: float
    y: float
    font: Font
    size: float
    color: str
    clusters: tuple[Cluster, ...]
    """The glyphs, from left to right."""
    effects: TextEffects = NO_EFFECTS


class Icon(NamedTuple):
    icon: Vector
    box: Rect
    color: str


class Picture(NamedTuple):
    """An image that spans `box`, of which only the part in `window` shows."""

    box: Rect
    window: Rect
    image: Art


class Turned(NamedTuple):
    angle: int
    about: tuple[float, float]
    marks: tuple["Mark", ...]


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a card or token, with the origin at its top left corner."""

    size: Size
    marks: tuple["Mark", ...]


class Placed(NamedTuple):
    """A face turned by `angle` to lie in `box`. Nothing of it shows outside `window`."""

    face: Face
    box: Rect
    angle: int
    window: Rect


Mark = Shape | TextRun | Icon | Picture | Turned | Placed


class Correction(NamedTuple):
    """A correction for a printer's error: a stretch about the page's centre, and then a move."""

    right: float
    down: float
    across: float
    along: float


class Page(NamedTuple):
    size: Size
    marks: tuple[Mark, ...]
    bookmarks: tuple[str, ...] = ()
    back: bool = False
    correction: Correction | None = None


def line(x: float, y: float, dx: float, dy: float, color: str, width: float = 0.15) -> Shape:
    return Shape("line", Rect(x, y, dx, dy), stroke=color, line=width)
