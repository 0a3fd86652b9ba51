"""What each element of a face drew, and what lies under and over it."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from components.model.design.colors import luminance
from components.model.design.elements.figures import IconElement
from components.shapes.paths import Point
from layout.elements.drawing import CompiledElement
from layout.marks import Mark, Rect, Shape, TextRun
from layout.proof.box_tree import BoxTree, envelope, meet
from layout.proof.coverage import (
    Color,
    Spot,
    glyph_boxes,
    spots,
)

Code = Literal[
    "text-over-text",
    "hidden-text",
    "faint-text",
    "hidden-icon",
    "faint-icon",
    "cut-icon",
    "masked-text",
]

OPAQUE = 0.8
PROBES = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75))
PAPER: Color = (1.0, 1.0, 1.0)


class Fault(NamedTuple):
    code: Code
    element: int
    """Its index in the trail."""
    other: int | None = None


class Glyph(NamedTuple):
    spot: Spot
    box: Rect

    def point(self, across: float, down: float) -> Point:
        x, y, width, height = self.box
        return self.spot.point_on_face((x + across * width, y + down * height))

    def probes(self) -> Iterator[Point]:
        """Yield a few points that are spread over it."""
        return (self.point(across, down) for across, down in PROBES)

    @property
    def side(self) -> float:
        return max(self.box.width, self.box.height)


class Drawn:
    """What one element drew."""

    def __init__(self, compiled: CompiledElement, marks: Sequence[Mark]) -> None:
        self.compiled, self.marks, self.spots = compiled, marks, list(spots(marks))
        self.bounds = [spot.bounds for spot in self.spots]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        """A text's letters and inline icons, or an icon element's icons."""
        if not (self.compiled.text or self.is_icon):
            return []
        found = []
        for spot in self.spots:
            mark = spot.mark
            if isinstance(mark, TextRun):
                if not mark.effects.outline_only:
                    found += [Glyph(spot, box) for box in glyph_boxes(mark)]
            elif not isinstance(mark, Shape):
                found.append(Glyph(spot, mark.box))
        return found

    @property
    def is_icon(self) -> bool:
        return isinstance(self.compiled.element, IconElement)

    def touches(self, box: Rect) -> bool:
        return any(meet(box, own) for own in self.bounds)


class Painted(NamedTuple):
    """A shape, an icon or a picture on a face."""

    element: int
    """The index in the trail of the element that drew it."""
    order: int
    """Its place among that element's spots."""
    spot: Spot
    bounds: Rect
    compiled: CompiledElement


class Scenery:
    """All that a face has besides letters, which may lie under or over a text or an icon."""

    def __init__(self, drawn: list[Drawn]) -> None:
        entries = []
        for index, own in enumerate(drawn):
            for order, (spot, bounds) in enumerate(zip(own.spots, own.bounds, strict=True)):
                if not isinstance(spot.mark, TextRun):
                    entries.append((bounds, Painted(index, order, spot, bounds, own.compiled)))
        self._tree = BoxTree(entries)

    def within(self, box: Rect) -> list[Painted]:
        """Return what reaches into a box, in the order that it is painted."""
        return sorted(self._tree.meeting(box), key=lambda painted: painted[:2])

    def around(self, index: int, own: Drawn) -> tuple[list[Spot], list[tuple[int, Spot]]]:
        """Return what lies under an element's letters or icons, and what may hide them."""
        under, over = [], []
        for painted in self.within(envelope(own.bounds)):
            if painted.compiled.text and own.compiled.text:
                continue  # its chips and icons lie elsewhere on each card
            if painted.element < index:
                under.append(painted.spot)
            elif painted.element > index and not (painted.compiled.text or painted.compiled.meant):
                over.append((painted.element, painted.spot))
        under += [spot for spot in own.spots if not isinstance(spot.mark, TextRun)]
        return under, over


@lru_cache(maxsize=4096)
def contrast(first: Color, second: Color) -> float:
    ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05)
    return max(ratio, 1 / ratio)


def _cover_at(point: Point, later: list[tuple[int, Spot]]) -> int | None:
    """Return the element that hides a point. A picture whose pixels aren't known hides nothing."""
    for element, spot in later:
        paint = spot.paint_at(point)
        if paint and paint.color and paint.opacity >= OPAQUE and not paint.multiply:
            return element
    return None


def covers_at(points: Iterable[Point], later: list[tuple[int, Spot]]) -> list[int]:
    """Return the element that hides each of the points, leaving out those that show."""
    covers = (_cover_at(point, later) for point in points)
    return [element for element in covers if element is not None]


def color_behind(point: Point, under: list[Spot]) -> Color | None:
    """Return the colour at a point, or None if a picture there isn't known."""
    paints, behind = [], PAPER
    for spot in reversed(under):
        if (paint := spot.paint_at(point)) and paint.opacity:
            paints.append(paint)
            if paint.is_solid:
                break
    for paint in reversed(paints):
        if paint.color is None:
            return None
        behind = paint.over(behind)
    return behind
