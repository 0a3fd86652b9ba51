"""An SVG file of flat shapes in; outlines out, which print sharp at any size."""

import io
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple
from xml.etree import ElementTree

from components import limits
from components.colors import BLACK, parse_color
from components.files import read_bytes

CURRENT = "current"
"""The paint of a shape that takes the colour of the template's element."""
_STAND_IN = "#010203"

Segment = tuple[float, ...]
"""0 numbers close the outline; 2 draw a line, and 6 a curve. Each outline starts at its first."""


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


def read_vector(path: Path) -> Vector:
    import svgelements

    root = ElementTree.fromstring(read_bytes(path, limits.ICON_BYTES))
    color = parse_color(root.attrib.pop("color", "")) or BLACK
    svg = svgelements.SVG.parse(io.BytesIO(ElementTree.tostring(root)), color=_STAND_IN)
    shapes = (item for item in svg.elements() if isinstance(item, svgelements.Shape))
    outlines = tuple(_outline(abs(svgelements.Path(shape)), shape) for shape in shapes)
    return Vector(svg.width, svg.height, color, outlines)


def _outline(path: Any, shape: Any) -> Outline:
    import svgelements

    path.approximate_arcs_with_cubics(0.25)
    contours: list[list[Segment]] = []
    for part in path:
        if isinstance(part, svgelements.Move) or not contours:
            contours.append([tuple(part.end)])
        elif isinstance(part, svgelements.Close):
            contours[-1].append(())
        elif isinstance(part, svgelements.CubicBezier):
            contours[-1].append((*part.control1, *part.control2, *part.end))
        elif isinstance(part, svgelements.QuadraticBezier):
            ends = (part.start, part.end)
            first, second = (end + (part.control - end) * (2 / 3) for end in ends)
            contours[-1].append((*first, *second, *part.end))
        else:
            contours[-1].append(tuple(part.end))
    return Outline(
        tuple(map(tuple, contours)),
        _paint(shape.fill),
        shape.values.get("fill-rule") == "evenodd",
        _paint(shape.stroke),
        path.stroke_width or 0,
        shape.values.get("stroke-linecap", "butt"),
        shape.values.get("stroke-linejoin", "miter"),
    )


def _paint(color: Any) -> str:
    if color is None or color.value is None or color.alpha == 0:
        return ""
    return CURRENT if color.hexrgb == _STAND_IN else str(color.hexrgb)
