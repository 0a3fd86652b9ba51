"""An SVG of plain paths in flat colours in; outlines out, which print sharp at any size."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from components import limits
from components.colors import BLACK, parse_color
from components.files import read_bytes

CURRENT = "current"
"""The paint of a shape that takes the colour of the template's element."""

Segment = tuple[float, ...]
"""0 numbers close the contour; 2 draw a line, and 6 a curve. A contour starts at its first."""


class Outline(NamedTuple):
    contours: tuple[tuple[Segment, ...], ...]
    fill: str
    even_odd: bool
    stroke: str
    line: float
    cap: str
    join: str


@dataclass(frozen=True, eq=False)
class Vector:
    width: float
    height: float
    color: str
    outlines: tuple[Outline, ...]


_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4}


def read_vector(path: Path) -> Vector:
    root = ElementTree.fromstring(read_bytes(path, limits.ICON_BYTES))
    _, _, width, height = _numbers(root.get("viewBox", ""))
    color = parse_color(root.get("color", "")) or BLACK
    return Vector(width, height, color, tuple(_outlines(root)))


def _numbers(text: str) -> list[float]:
    return list(map(float, _NUMBER.findall(text)))


def _outlines(root: ElementTree.Element) -> Iterator[Outline]:
    pending = [(root, {"fill": BLACK})]
    while pending:
        element, inherited = pending.pop()
        style = inherited | element.attrib
        if "d" in element.attrib:
            yield Outline(
                tuple(map(tuple, _contours(element.attrib["d"]))),
                _paint(style["fill"]),
                style.get("fill-rule") == "evenodd",
                _paint(style.get("stroke", "none")),
                float(style.get("stroke-width", 1)),
                style.get("stroke-linecap", "butt"),
                style.get("stroke-linejoin", "miter"),
            )
        pending += [(child, style) for child in reversed(element)]


def _paint(text: str) -> str:
    return CURRENT if text == "currentColor" else parse_color(text) or ""


def _contours(data: str) -> list[list[Segment]]:
    """Path data as absolute lines and cubic curves."""
    contours: list[list[Segment]] = []
    x = y = 0.0
    curved = False
    for letter, given in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        command, numbers = letter.lower(), _numbers(given)
        if command == "z":
            contours[-1].append(())
            (x, y), curved = contours[-1][0], False
            continue
        size = _ARGUMENTS[command]
        for start in range(0, len(numbers), size):
            points = numbers[start : start + size]
            dx, dy = (x, y) if letter == command else (0, 0)
            if size == 1:
                points = [points[0] + dx, y] if command == "h" else [x, points[0] + dy]
            elif dx or dy:
                points = [n + (dy if index % 2 else dx) for index, n in enumerate(points)]
            if command == "s":
                before = contours[-1][-1][2:4] if curved else (x, y)
                points = [2 * x - before[0], 2 * y - before[1], *points]
            elif command == "q":
                u, v, *end = points
                ends = ((x, u), (y, v), (end[0], u), (end[1], v))
                points = [(a + 2 * b) / 3 for a, b in ends] + end
            if command == "m" and not start:
                contours.append([])
            contours[-1].append(tuple(points))
            (x, y), curved = points[-2:], command in "cs"
    return contours
