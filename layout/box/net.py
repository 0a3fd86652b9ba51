"""The net of a tuck box: its panels, and which of their edges are cut and which are folded."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from components.shapes.paths import Contour, Point, bounds, polygon
from layout.marks import Rect

Edge = tuple[Point, Point]
# The most, in mm, for the glue tab, the flap that is tucked in, a dust flap and the thumb notch.
_GLUE = 12
_TUCK = 16
_DUST = 22
_NOTCH = 9


class Inside(NamedTuple):
    width: float
    height: float
    depth: float


class Panel(NamedTuple):
    name: str
    """`front`, `back`, `side`, `top`, `bottom`, `tuck`, `dust` or `glue`."""
    corners: tuple[Point, ...]
    """Clockwise."""

    @property
    def box(self) -> Rect:
        return Rect(*bounds([self.corners]))


class Net(NamedTuple):
    """One piece of paper, seen from outside the box."""

    panels: tuple[Panel, ...]

    @property
    def box(self) -> Rect:
        return Rect(*bounds(panel.corners for panel in self.panels))

    def _edges(self) -> Counter[Edge]:
        """Panels run clockwise, so an edge that two of them share is here in both directions."""
        edges = Counter[Edge]()
        for panel in self.panels:
            edges.update(pairwise([*panel.corners, panel.corners[0]]))
        return edges

    def folds(self) -> list[Rect]:
        """Return the edges that two panels share."""
        edges = self._edges()
        return [Rect(*a, b[0] - a[0], b[1] - a[1]) for a, b in edges if a < b and (b, a) in edges]

    def outline(self) -> Contour:
        """Return all other edges, end to end."""
        edges = self._edges()
        following = {a: b for a, b in edges if (b, a) not in edges}
        points = [min(following)]
        while following[points[-1]] != points[0]:
            points.append(following[points[-1]])
        return polygon(points)


def nets(inside: Inside, parts: int) -> list[Net]:
    """Return a box in one part or in two. The lid hinges on the back, and the bottom on the front."""
    if parts == 1:
        return [_strip(inside, ("front", "back"))]
    return [_strip(inside, ("front",)), _strip(inside, ("back",))]


def _strip(inside: Inside, faces: Sequence[str]) -> Net:
    """Lay out a side and then a face, for each face, and end with a glue tab."""
    width, height, depth = inside
    panels = []
    x = 0.0
    for face in faces:
        left, right = x + depth, x + depth + width
        panels.append(Panel("side", _corners(x, 0, left, height)))
        panels += _dust_flaps(x, left, inside)
        corners = _corners(left, 0, right, height)
        if face == "front":
            corners = (
                corners[0],
                *_notch((left + right) / 2, min(_NOTCH, width / 5)),
                *corners[1:],
            )
        panels.append(Panel(face, corners))
        lid = _lid(left, right, inside)
        panels += lid if face == "back" else [_below(panel, height) for panel in lid]
        x = right
    glue = min(_GLUE, depth - 0.5)
    taper = min(glue / 2, height / 4)
    tab = ((x, 0), (x + glue, taper), (x + glue, height - taper), (x, height))
    return Net((*panels, Panel("glue", tab)))


def _corners(left: float, top: float, right: float, bottom: float) -> tuple[Point, ...]:
    return (left, top), (right, top), (right, bottom), (left, bottom)


def _notch(x: float, radius: float) -> list[Point]:
    angles = (math.pi * n / 24 for n in range(25))
    return [(x - radius * math.cos(a), round(radius * math.sin(a), 6)) for a in angles]


def _lid(left: float, right: float, inside: Inside) -> list[Panel]:
    """The flap that is tucked in is a little narrower than the box, with rounded corners."""
    hinge = -inside.depth
    length = min(_TUCK, inside.height / 3)
    radius = min(length * 0.7, inside.width / 4)
    steps = [math.pi * n / 16 for n in range(9)]
    arc = [(0.6 + radius * (1 - math.cos(a)), length - radius * (1 - math.sin(a))) for a in steps]
    flap = (
        (left, hinge),
        *((left + dx, hinge - dy) for dx, dy in arc),
        *((right - dx, hinge - dy) for dx, dy in reversed(arc)),
        (right, hinge),
    )
    return [Panel("top", _corners(left, hinge, right, 0)), Panel("tuck", flap)]


def _dust_flaps(left: float, right: float, inside: Inside) -> list[Panel]:
    length = min(_DUST, inside.width * 0.45, max(inside.depth, 10))
    taper = min(inside.depth / 6, 3)
    upper = Panel(
        "dust", ((left, 0), (left + taper, -length), (right - taper, -length), (right, 0))
    )
    return [upper, _below(upper, inside.height)]


def _below(panel: Panel, height: float) -> Panel:
    """Mirror a panel from the top of the box to its bottom."""
    corners = tuple((x, height - y) for x, y in reversed(panel.corners))
    return Panel("bottom" if panel.name == "top" else panel.name, corners)
