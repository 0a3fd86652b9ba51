"""The small figures that patterns and sigils are made of.

Their points are whole numbers, which are quick to write into a PDF.
"""

import math
from collections.abc import Iterable
from functools import lru_cache

from components.art.vectors import CURRENT, Outline
from components.shapes.paths import Contour, Point

_KAPPA = 0.5523


def filled(contours: Iterable[Contour], opacity: float = 1, holes: bool = False) -> Outline:
    """With `holes`, a contour that lies inside another is cut out of it."""
    return Outline(tuple(contours), CURRENT, holes, "", 0, "butt", "miter", opacity)


def stroked(contours: Iterable[Contour], line: float, opacity: float = 1) -> Outline:
    return Outline(tuple(contours), "", False, CURRENT, round(line), "round", "round", opacity)


def whole(*numbers: float) -> tuple[int, ...]:
    return tuple(map(round, numbers))


def through(points: Iterable[Point]) -> Contour:
    """Return straight lines through the points. A fill closes them."""
    return tuple([(round(x), round(y)) for x, y in points])


def dot(x: float, y: float) -> Contour:
    """Return a line of almost no length. Stroked, it is a disc, at a fraction of a circle's size."""
    x, y = round(x), round(y)
    return (x, y), (x + 1, y)


def circle(x: float, y: float, radius: float) -> Contour:
    x, y, r, k = whole(x, y, radius, radius * _KAPPA)
    return (
        (x + r, y),
        (x + r, y + k, x + k, y + r, x, y + r),
        (x - k, y + r, x - r, y + k, x - r, y),
        (x - r, y - k, x - k, y - r, x, y - r),
        (x + k, y - r, x + r, y - k, x + r, y),
        (),
    )


def around(x: float, y: float, radius: float, turn: float) -> Point:
    """Return a point of a circle. `turn` runs clockwise from the top, from 0 to 1."""
    angle = math.tau * turn
    return x + radius * math.sin(angle), y - radius * math.cos(angle)


def ring_of(x: float, y: float, radii: list[float], turn: float = 0) -> Contour:
    """Return a polygon with a corner at each of these distances, as a star has."""
    offsets = _offsets(tuple(radii), turn)
    return (*[(round(x + right), round(y + down)) for right, down in offsets], ())


@lru_cache(maxsize=16)  # a pattern may repeat one polygon all over
def _offsets(radii: tuple[float, ...], turn: float) -> list[Point]:
    return [around(0, 0, radius, turn + n / len(radii)) for n, radius in enumerate(radii)]


def wave(left: float, right: float, y: float, length: float, height: float) -> Contour:
    """Return a line that rises and falls about `y`, once in each `length`."""
    x, half = left, length / 2
    steps = [whole(x, y + height)]
    while x < right:
        steps.append(
            whole(x + half * 0.4, y + height, x + half * 0.6, y - height, x + half, y - height)
        )
        x, height = x + half, -height
    return tuple(steps)
