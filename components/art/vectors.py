"""A drawing as outlines, which print sharp at any size."""

from dataclasses import dataclass, field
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
    credit: str = field(default="", repr=False)
    """The words that its licence wants wherever it is printed."""

    @cached_property
    def _digest(self) -> bytes:
        """Stands for all of it, since comparing every point at each use would be slow."""
        return blake2b(repr(self).encode()).digest()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Vector) and self._digest == other._digest

    def __hash__(self) -> int:
        return hash(self._digest)
