"""The line that a piece is cut along."""

from functools import lru_cache
from typing import Literal, NamedTuple

from components.shapes import regions
from components.shapes.paths import Bounds, Contours, mapped, regular, rounded, stretched

Kind = Literal["rect", "round", "hex", "triangle", "drawn"]
REGULAR = 3**0.5 / 2
"""A regular hexagon's short side of its box over the long one, and a regular triangle's too."""


class Die(NamedTuple):
    kind: Kind
    contours: Contours
    """In fractions of the box around the piece."""

    @property
    def is_plain(self) -> bool:
        return self.kind in ("rect", "round")

    def around(self, box: Bounds, by: float = 0) -> Contours:
        """Return the line for a piece in `box`, moved outward by so many millimetres."""
        return _around(self, tuple(box), by)

    def from_behind(self) -> "Die":
        if self.kind != "drawn":
            return self
        return self._replace(contours=mapped(self.contours, lambda p: (1 - p[0], p[1])))


@lru_cache(maxsize=256)
def _around(die: Die, box: Bounds, by: float) -> Contours:
    if not die.is_plain:
        return regions.grown(stretched(die.contours, box), by)
    x, y, width, height = box
    by = max(by, -width / 2, -height / 2)
    return stretched(die.contours, (x - by, y - by, width + 2 * by, height + 2 * by))


RECT = Die("rect", regions.rectangle((0, 0, 1, 1)))
ROUND = Die("round", (rounded(0, 0, 1, 1, 0.5, 0.5),))


def die_of(shape: str, width: float, height: float) -> Die:
    """Return a named shape. A hexagon's points lie along its box's longer side, or else upright."""
    if shape == "hex":
        return Die("hex", regular(6, 30 if width > height else 0))
    if shape == "triangle":
        return Die("triangle", regular(3))
    return ROUND if shape == "round" else RECT
