"""A drawing as outlines, which print sharp at any size."""

import marshal
from dataclasses import dataclass
from functools import cached_property
from hashlib import blake2b
from typing import NamedTuple

from components.shapes.paths import Contours

CURRENT = "current"
"""The paint of a shape that takes the colour of the template's element."""


class Outline(NamedTuple):
    contours: Contours
    fill: str
    even_odd: bool
    stroke: str
    line: float
    cap: str
    join: str
    opacity: float = 1
    miter: float = 4


@dataclass(frozen=True, eq=False)
class Vector:
    """Two that look the same are equal, also when one was read by another process."""

    width: float
    height: float
    color: str
    outlines: tuple[Outline, ...]
    credit: str = ""
    """The words that its licence wants wherever it is printed."""
    is_whole: bool = False
    """Whether all its points are whole numbers, which are quicker to write and take less room."""
    is_inked: bool = False
    """Whether it has a dark line round its paint, so that the line alone still shows it."""
    top: int = 0
    """The y of its top edge, in its own units."""

    @cached_property
    def digest(self) -> bytes:
        """Stands for all of it, since comparing every point at each use would be slow."""
        parts = (self.width, self.height, self.color, [tuple(each) for each in self.outlines])
        # Far quicker than repr. Version 2 writes equal values alike, whichever objects they share.
        return blake2b(marshal.dumps(parts, 2)).digest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector) and self.digest == other.digest

    def __hash__(self) -> int:
        return hash(self.digest)
