"""Set one line of text along an arc of a circle."""

import math
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from components.messages import tr
from components.problems import InputError, Place, Problem
from components.shapes.paths import Point, bounds, flattened, polygon, turned
from layout.marks import MM_PER_POINT, Icon, Mark, Picture, Rect, Shape, TextRun, Turned
from layout.moving import extent as extent_of
from layout.text.fit import fit, shown, sizes
from layout.text.lines import FittedText, set_lines
from layout.text.measured import MeasuredText
from layout.text.style import TextStyle
from layout.text.wrap import ASCENT

_MIDDLE = 0.55
"""How far down a line the letters keep their spacing, as a share of its height."""
_STEP = 0.5
"""The length in millimetres of the straight pieces that a bent rule or chip is made of."""


class _Arc(NamedTuple):
    """A circle, and the point of a straight line that touches it."""

    touch: Point
    radius: float
    """Negative if the centre lies above the line, as in a smile."""

    def angle_at(self, x: float) -> float:
        return math.degrees((x - self.touch[0]) / self.radius)

    @property
    def center(self) -> Point:
        return self.touch[0], self.touch[1] + self.radius

    def bent(self, point: Point) -> Point:
        return turned((self.touch[0], point[1]), self.angle_at(point[0]), self.center)


def fit_straight_or_bent(
    measured: MeasuredText, box: Rect, style: TextStyle, place: Place
) -> FittedText:
    return (_fit_arc if style.arc else fit)(measured, box, style, place)


def _fit_arc(measured: MeasuredText, box: Rect, style: TextStyle, place: Place) -> FittedText:
    """Set the text at the largest size that fits, or raise `InputError`.

    The arc spans the box's width. It touches the top of the box, or the bottom if it is negative.
    """
    if not measured.text:
        return FittedText([], box.centered(0, 0))
    sweep = math.radians(abs(style.arc))
    outer = box.width / 2 / math.sin(min(sweep, math.pi) / 2)
    style = style._replace(valign="top" if style.arc > 0 else "bottom")
    whole = [(0, len(measured.text), 0.0)]
    for size in sizes(style):
        em = size * MM_PER_POINT
        radius = outer - em * (_MIDDLE if style.arc > 0 else 1 - _MIDDLE)
        if radius < em / 2 or measured.offsets[-1] * em > radius * sweep:
            continue
        line = box.centered(radius * sweep, box.height)
        straight = set_lines(measured, whole, line, style._replace(size=size))
        if style.arc > 0:
            arc = _Arc((box.center[0], box.y + outer - radius), radius)
        else:
            arc = _Arc((box.center[0], box.bottom - outer + radius), -radius)
        rim = _bent_path(straight.extent.corners(), arc)
        extent = Rect(*bounds([polygon(rim)]))
        outline = style.outline_width if style.outline or style.named else 0
        if box.grown(outline).contains(extent):
            marks = [bent for mark in straight.marks for bent in _bent(mark, arc)]
            return FittedText(marks, extent)
    message = tr(
        "'{text}' does not fit along its arc, even at {size:g} pt.",
        text=shown(measured),
        size=min(style.min_size, style.size),
    )
    fix = tr(
        "Shorten the text, or make its box wider or taller. A smaller 'arc' needs less height."
    )
    raise InputError(Problem("overflow", message, fix, place, value=shown(measured)))


def corners_of_letters(marks: list[Mark]) -> Iterator[Point]:
    """Yield the corners of the square of each letter and icon of a bent text."""
    for mark in marks:
        if isinstance(mark, Turned):
            (upright,) = mark.marks
            if isinstance(upright, TextRun):
                em = upright.size * MM_PER_POINT
                box = Rect(upright.x, upright.y - ASCENT * em, upright.clusters[0].advance * em, em)
            else:
                box = extent_of([upright])
            yield from box.corners(mark.angle, mark.about)


def _bent(mark: Mark, arc: _Arc) -> Iterator[Mark]:
    if isinstance(mark, TextRun):
        yield from _letters(mark, arc)
    elif isinstance(mark, Shape):
        yield _bent_shape(mark, arc)
    else:
        assert isinstance(mark, Icon | Picture)
        middle = mark.box.center[0]
        box = mark.box._replace(x=arc.touch[0] - mark.box.width / 2)
        upright = (
            Picture(box, box, mark.image) if isinstance(mark, Picture) else mark._replace(box=box)
        )
        yield Turned(arc.angle_at(middle), arc.center, (upright,))


def _letters(run: TextRun, arc: _Arc) -> Iterator[Mark]:
    """Put each letter where the line touches the circle, and turn it to its place from there."""
    x, em = run.x, run.size * MM_PER_POINT
    for cluster in run.clusters:
        if cluster.glyphs:
            width = cluster.advance * em
            letter = run._replace(
                text=cluster.text, x=arc.touch[0] - width / 2, clusters=(cluster,)
            )
            yield Turned(arc.angle_at(x + width / 2), arc.center, (letter,))
            x += width + run.effects.spacing * em


def _bent_shape(shape: Shape, arc: _Arc) -> Shape:
    """Bend a chip, or an underline, which becomes a thin band."""
    if shape.kind == "line":
        band = shape.box.centered(shape.box.width, shape.line)
        shape = Shape("rect", band, fill=shape.stroke)
    corners = flattened(shape.contours[0])
    return shape._replace(radius=0).with_path((polygon(_bent_path(corners, arc)),))


def _bent_path(corners: list[Point], arc: _Arc) -> list[Point]:
    """Return points round a polygon once it is bent."""
    points = []
    for (x0, y0), (x1, y1) in pairwise([*corners, corners[0]]):
        steps = max(math.ceil(abs(x1 - x0) / _STEP), 1)
        for step in range(steps):
            share = step / steps
            points.append(arc.bent((x0 + (x1 - x0) * share, y0 + (y1 - y0) * share)))
    return points
