"""Convert an SVG of plain paths in flat colours to outlines, which print sharp at any size."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple
from xml.etree.ElementTree import Element

from components.art.svg import Drawing, local, numbers
from components.model.colors import BLACK, parse_color

CURRENT = "current"
"""The paint of a shape that takes the colour of the template's element."""

Segment = tuple[float, ...]
"""A path step: 2 numbers for a line, 6 for a curve, none to close. The first is the start point."""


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


_ARGUMENTS = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4}
_SKIPPED = {"title", "desc", "metadata"}
_PLAIN = {
    *("d", "id", "version", "viewBox", "width", "height", "color", "fill", "fill-rule"),
    *("stroke", "stroke-width", "stroke-linecap", "stroke-linejoin"),
}


def to_vector(drawing: Drawing, color: str) -> Vector | None:
    """Convert a drawing to outlines.

    Return None if it has shapes other than paths, or arcs, transforms, gradients, styles or text.
    """
    x, y, width, height = drawing.view
    try:
        return None if x or y else Vector(width, height, color, tuple(_outlines(drawing.root)))
    except (ValueError, LookupError):
        return None


def _outlines(root: Element) -> Iterator[Outline]:
    pending = [(root, {"fill": BLACK})]
    while pending:
        element, inherited = pending.pop()
        tag, style = local(element.tag), inherited | element.attrib
        if tag in _SKIPPED:
            continue
        inner = element is not root
        if not _PLAIN.issuperset(style) or (
            inner and (tag not in ("g", "path") or "color" in element.attrib)
        ):
            raise ValueError(tag)
        if tag == "path":
            yield Outline(
                tuple(map(tuple, _contours(style["d"]))),
                _paint(style["fill"]),
                style.get("fill-rule") == "evenodd",
                _paint(style.get("stroke", "none")),
                _bounded(style.get("stroke-width", "1"))[0],
                style.get("stroke-linecap", "butt"),
                style.get("stroke-linejoin", "miter"),
            )
        pending += [(child, style) for child in reversed(element)]


def _paint(text: str) -> str:
    if re.fullmatch("#(?:[0-9a-fA-F]{3}){1,2}|black|white", text):
        return parse_color(text) or ""
    return {"currentColor": CURRENT, "none": ""}[text]


def _bounded(text: str) -> list[float]:
    found = numbers(text)
    if found and not -1e6 < min(found) <= max(found) < 1e6:
        raise ValueError(text)
    return found


def _contours(data: str) -> list[list[Segment]]:
    """Parse path data into absolute lines and cubic curves."""
    contours: list[list[Segment]] = []
    x = y = 0.0
    curved = False
    for letter, given in re.findall(r"([A-DF-Za-df-z])([^A-DF-Za-df-z]*)", data):
        command, values = letter.lower(), _bounded(given)
        if command == "z":
            contours[-1].append(())
            (x, y), curved = contours[-1][0], False
            continue
        size = _ARGUMENTS[command]
        if len(values) % size:
            raise ValueError(given)
        for start in range(0, len(values), size):
            points = values[start : start + size]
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
