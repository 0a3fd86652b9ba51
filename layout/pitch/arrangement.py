"""Lay pieces on a table: in fans, piles, heaps, rows and columns. Lengths are millimetres."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from components.shapes.paths import bounds, polygon, turned
from layout.marks import Face, Rect

_PIVOT = 2.4
"""How far below a fanned card's centre it turns, in card heights."""
_SHOWN = 0.66
"""The share of a fanned card's width that the next one leaves in view."""
_WIDEST_FAN = 84
_PILE_CARDS, _PILE_STEP = 5, 0.45
_TILTS = (-3, 2, -1, 3.5, -2.5, 1.5, -4)
"""In degrees. A fixed list looks laid by hand, and gives the same picture each time."""
_GOLDEN_ANGLE = 137.5


class Laid(NamedTuple):
    """A face with its centre at `x` and `y`, turned clockwise."""

    face: Face
    x: float = 0
    y: float = 0
    angle: float = 0

    @property
    def box(self) -> Rect:
        """Where it lies before it is turned."""
        return Rect(self.x, self.y, 0, 0).centered(*self.face.size)


Group = list[Laid]
"""Faces that belong together, the lowest first."""


def box_of(group: Group) -> Rect:
    outlines = (polygon(laid.box.corners(laid.angle, (laid.x, laid.y))) for laid in group)
    return Rect(*bounds(list(outlines)))


def shifted(group: Group, dx: float, dy: float) -> Group:
    return [laid._replace(x=laid.x + dx, y=laid.y + dy) for laid in group]


def tilt(number: int) -> float:
    return _TILTS[number % len(_TILTS)]


def fan(faces: Sequence[Face]) -> Group:
    """Fan cards as a right hand holds them, so that the top left corner of each shows."""
    if not faces:
        return []
    radius = _PIVOT * max(max(face.size) for face in faces)
    steps = [math.degrees(_SHOWN * face.size.width / radius) for face in faces[:-1]]
    squeeze = min(_WIDEST_FAN / sum(steps), 1) if steps else 1
    angle, group = -squeeze * sum(steps) / 2, []
    for face, step in zip(faces, [*steps, 0], strict=True):
        group.append(Laid(face, *turned((0, -radius), angle, (0, 0)), angle))
        angle += squeeze * step
    return group


def pile(back: Face, angle: float) -> Group:
    steps = (n * _PILE_STEP for n in range(_PILE_CARDS))
    return [Laid(back, -step / 2, -step, angle + tilt(n) / 4) for n, step in enumerate(steps)]


def heap(faces: Sequence[Face]) -> Group:
    """Scatter tokens as a sunflower's seeds lie, which is even and yet shows no rows."""
    group: Group = []
    for number, face in enumerate(sorted(faces, key=lambda face: -max(face.size))):
        laid, distance = Laid(face, angle=4 * tilt(number)), 0.0
        while any(_touch(laid, other) for other in group):
            distance += max(face.size) / 20
            x, y = turned((0, -distance), _GOLDEN_ANGLE * number, (0, 0))
            laid = laid._replace(x=x, y=y)
        group.append(laid)
    return group


def _touch(one: Laid, other: Laid) -> bool:
    def reach(face: Face) -> float:
        return math.hypot(*face.size) / 2 if face.die.kind == "rect" else max(face.size) * 0.55

    return math.dist(one[1:3], other[1:3]) < reach(one.face) + reach(other.face)


def row(groups: Sequence[Group], gap: float) -> Group:
    """Put groups side by side with their middles level, leaving out the empty ones."""
    joined: Group = []
    left = 0.0
    for group in filter(None, groups):
        box = box_of(group)
        joined += shifted(group, left - box.x, -box.center[1])
        left += box.width + gap
    return joined


def column(groups: Sequence[Group], gap: float) -> Group:
    joined: Group = []
    top = 0.0
    for group in filter(None, groups):
        box = box_of(group)
        joined += shifted(group, -box.center[0], top - box.y)
        top += box.height + gap
    return joined
