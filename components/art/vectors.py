"""A drawing as outlines, which print sharp at any size."""

from dataclasses import dataclass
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
    width: float
    height: float
    color: str
    outlines: tuple[Outline, ...]
