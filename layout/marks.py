"""The marks that make up a page: shapes, text, icons, pictures and placed faces.

Lengths are in millimetres, with x to the right and y down. Font sizes are in points.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from components.art.pictures import Art
from components.art.vectors import Vector
from components.model.sizes import Size
from components.shapes import regions
from components.shapes.dies import RECT, ROUND, Die
from components.shapes.paths import (
    Contours,
    Point,
    bounds,
    mapped,
    normalised,
    polygon,
    rounded,
    stretched,
    turned,
)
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
        x, y, width, height = self
        other_x, other_y, other_width, other_height = other
        return (
            other_x >= x - slack
            and other_y >= y - slack
            and other_x + other_width <= x + width + slack
            and other_y + other_height <= y + height + slack
        )

    def within(self, other: "Rect") -> "Rect":
        """Return the part of this rectangle that lies inside `other`."""
        x, y = max(self.x, other.x), max(self.y, other.y)
        right, bottom = min(self.right, other.right), min(self.bottom, other.bottom)
        return Rect(x, y, max(right - x, 0), max(bottom - y, 0))

    def corners(self, angle: float = 0, about: Point = (0, 0)) -> list[Point]:
        """Return its corners, after a clockwise turn."""
        x, y, right, bottom = self.x, self.y, self.right, self.bottom
        return [turned(p, angle, about) for p in ((x, y), (right, y), (right, bottom), (x, bottom))]

    def turned(self, angle: float, about: Point) -> "Rect":
        """Return the box around this rectangle after a clockwise turn."""
        if angle % 90:
            return Rect(*bounds([polygon(self.corners(angle, about))]))
        rect = self
        for _ in range(int(angle) // 90 % 4):
            x, y = about[0] - (rect.bottom - about[1]), about[1] + (rect.x - about[0])
            rect = Rect(x, y, rect.height, rect.width)
        return rect


class Stop(NamedTuple):
    at: float
    color: str
    opacity: float = 1


class Gradient(NamedTuple):
    """Colours that run across `box` at `angle`, or with none from its centre to its sides."""

    box: Rect
    angle: float | None
    stops: tuple[Stop, ...]


class Shape(NamedTuple):
    """A rectangle, ellipse, line or path.

    A line runs from the box's top left to its bottom right. An empty colour is not painted.
    """

    kind: Literal["rect", "ellipse", "line", "path"]
    box: Rect
    fill: str = ""
    stroke: str = ""
    line: float = 0.3
    dashed: bool = False
    radius: float = 0
    path: Contours = ()
    """In fractions of the box."""
    gradient: Gradient | None = None
    """Painted in place of `fill`, which is then its average colour."""
    any_ink: bool = False
    """Whether it prints as it is in every ink mode."""

    @property
    def contours(self) -> Contours:
        if self.kind == "rect":
            return (rounded(*self.box, self.radius, self.radius),)
        return stretched(self.path or ROUND.contours, self.box)

    def grown(self, by: float) -> "Shape":
        """Move every edge outward, or inward if `by` is negative."""
        if self.kind == "path":
            return self.with_path(regions.grown(self.contours, by))
        by = max(by, -self.box.width / 2, -self.box.height / 2)
        return self._replace(
            box=self.box.grown(by), radius=self.radius and max(self.radius + by, 0)
        )

    def with_path(self, contours: Contours) -> "Shape":
        if not contours:
            return self._replace(kind="rect", box=self.box.centered(0, 0), radius=0, path=())
        return self._replace(kind="path", box=Rect(*bounds(contours)), path=normalised(contours))


def cut_shape(die: Die, box: Rect, radius: float = 0) -> Shape:
    """Return the unpainted outline of a piece that lies in `box`."""
    if not die.is_plain:
        return Shape("path", box, path=die.contours)
    radius = min(radius, box.width / 2, box.height / 2)
    return Shape("ellipse", box) if die.kind == "round" else Shape("rect", box, radius=radius)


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
    features: str = ""
    """The OpenType features that chose its glyphs."""


class Icon(NamedTuple):
    icon: Vector
    box: Rect
    color: str


class Picture(NamedTuple):
    """An image that spans `box`, of which only the part in `window` shows."""

    box: Rect
    window: Rect
    image: Art
    part_of: Rect | None = None
    """The box that it fills together with other tiles, or with the other slices of a frame."""


class Turned(NamedTuple):
    angle: float
    about: Point
    marks: tuple["Mark", ...]


class Mask(NamedTuple):
    """Shows a layer only where these marks have ink. They are white, unless they are rasters."""

    marks: tuple["Mark", ...]
    soft: float = 0
    """The width over which its edge fades inward."""


class Shadow(NamedTuple):
    color: str
    opacity: float
    x: float
    y: float
    blur: float
    """Twice the deviation of a Gaussian blur, as in CSS."""

    @property
    def reach(self) -> float:
        """How far beyond an edge the blur can be seen."""
        return 1.5 * self.blur


class Layer(NamedTuple):
    """Marks that fade together, or show only inside `clip`, or only `outside` it."""

    marks: tuple["Mark", ...]
    opacity: float = 1
    clip: Shape | None = None
    outside: bool = False
    mask: Mask | None = None
    shadow: Shadow | None = None
    """Painted under the marks. A layer that has one has nothing else."""
    multiply: bool = False

    @property
    def has_finish(self) -> bool:
        return bool(self.mask or self.shadow or self.multiply)


@dataclass(frozen=True, eq=False)
class Face:
    """One side of a card or token, with the origin at its top left corner."""

    size: Size
    marks: tuple["Mark", ...]
    die: Die = RECT
    radius: float = 0
    """Of the corners that it is cut with."""


class Placed(NamedTuple):
    """A face turned by `angle` to lie in `box`. Nothing of it shows outside `window`."""

    face: Face
    box: Rect
    angle: int
    window: Rect
    reach: float | None = None
    """If given, nor does anything that lies further than this beyond its cut."""


Mark = Shape | TextRun | Icon | Picture | Turned | Layer | Placed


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


def leaves(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Yield the marks, with those inside turns and layers in their place."""
    for mark in marks:
        if isinstance(mark, (Turned, Layer)):
            yield from leaves(mark.marks)
        else:
            yield mark


def line(x: float, y: float, dx: float, dy: float, color: str, width: float = 0.15) -> Shape:
    return Shape("line", Rect(x, y, dx, dy), stroke=color, line=width)


def outline_of(placed: Placed, radius: float = 0) -> Shape:
    """Return the unpainted line that a placed face is cut along."""
    die, angle = placed.face.die, placed.angle
    if not die.is_plain:
        die = die._replace(contours=mapped(die.contours, lambda p: turned(p, angle, (0.5, 0.5))))
    return cut_shape(die, placed.box, radius)
