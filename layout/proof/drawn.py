"""What each element of a face drew, and what lies under and over it."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from typing import Literal, NamedTuple

from components.model.design.colors import luminance
from components.model.design.templates import IconElement
from components.shapes.paths import Point
from layout.elements.drawing import CompiledElement
from layout.marks import Mark, Rect, Shape, TextRun
from layout.proof.coverage import (
    Color,
    Spot,
    glyph_boxes,
    mixed,
    spots,
)

Code = Literal[
    "text-over-text", "hidden-text", "faint-text", "hidden-icon", "faint-icon", "cut-icon"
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


class Drawn:
    """What one element drew."""

    def __init__(self, compiled: CompiledElement, marks: Sequence[Mark]) -> None:
        self.compiled, self.marks, self.spots = compiled, marks, list(spots(marks))
        self.bounds = [spot.bounds for spot in self.spots]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        """A text's letters and inline icons, or an icon element's icons."""
        found = []
        for spot in self.spots if self.compiled.text or self.is_icon else ():
            if isinstance(mark := spot.mark, TextRun):
                found += [
                    Glyph(spot, box) for box in glyph_boxes(mark) if not mark.effects.outline_only
                ]
            elif not isinstance(mark, Shape):
                found.append(Glyph(spot, mark.box))
        return found

    @property
    def is_icon(self) -> bool:
        return isinstance(self.compiled.element, IconElement)

    def touches(self, box: Rect) -> bool:
        return any(meet(box, own) for own in self.bounds)


def meet(a: Rect, b: Rect) -> bool:
    """Return whether two boxes overlap. To touch is not enough."""
    (x, y, width, height), (u, v, across, down) = a, b
    return u - width + 0.01 < x < u + across - 0.01 and v - height + 0.01 < y < v + down - 0.01


@lru_cache(maxsize=4096)
def contrast(first: Color, second: Color) -> float:
    return max(ratio := (luminance(first) + 0.05) / (luminance(second) + 0.05), 1 / ratio)


def spots_around(own: Drawn, others: list[tuple[int, Drawn]]) -> list[tuple[int, Spot]]:
    return [
        (n, spot)
        for n, other in others
        for spot, bounds in zip(other.spots, other.bounds, strict=True)
        if not isinstance(spot.mark, TextRun) and own.touches(bounds)
    ]


def drawn_later(index: int, drawn: list[Drawn]) -> list[tuple[int, Drawn]]:
    return [(n, other) for n, other in enumerate(drawn) if n > index and not other.compiled.meant]


def cover_at(point: Point, later: list[tuple[int, Spot]]) -> int | None:
    """Return the element that hides a point. A picture whose pixels aren't known hides nothing."""
    paints = ((n, spot.paint_at(point)) for n, spot in later)
    return next((n for n, p in paints if p and p.color and p.opacity >= OPAQUE), None)


def color_behind(point: Point, under: list[Spot]) -> Color | None:
    """Return the colour at a point, or None if a picture there isn't known."""
    paints, behind = [], PAPER
    for spot in reversed(under):
        if paint := spot.paint_at(point):
            paints.append(paint)
            if paint.opacity == 1:
                break
    for color, opacity in reversed(paints):
        if color is None:
            return None
        behind = mixed(behind, color, opacity)
    return behind
