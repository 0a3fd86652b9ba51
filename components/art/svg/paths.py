"""Read the shapes of an SVG as paths, with their styles and transforms."""

import math
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from fontTools.misc.transform import Identity, Transform
from fontTools.svgLib.path import parse_path
from fontTools.svgLib.path.shapes import PathBuilder

from components.art.svg.parser import NAMESPACE, Drawing, local, numbers
from components.shapes.paths import Contours, Point, Segment, mapped

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_UNSEEN = ("title", "desc", "metadata", "defs")
_NOT_INHERITED = ("opacity", "transform")


class TracedShape(NamedTuple):
    """An element that shows, with the style that it has after inheritance."""

    element: Element
    style: dict[str, str]
    transform: Transform

    @property
    def tag(self) -> str:
        return local(self.element.tag)

    def contours(self) -> Contours:
        """Raise `ValueError` if the shape can't be read."""
        element = Element(self.tag, {k: v for k, v in self.element.items() if k != "transform"})
        sizes = (float(element.get(key, "0")) for key in ("width", "height", "r", "rx", "ry"))
        if min(sizes) < 0 or re.search("[^-+.,\\s\\dEeMmZzLlHhVvCcSsQqTtAa]", element.get("d", "")):
            raise ValueError(self.tag)
        if self.tag == "rect":  # fontTools doesn't limit a corner to half a side
            radii = [element.get(a, element.get(b, "0")) for a, b in (("rx", "ry"), ("ry", "rx"))]
            radii = radii if all(map(float, radii)) else ["0", "0"]
            for key, radius, side in zip(("rx", "ry"), radii, ("width", "height"), strict=True):
                element.set(key, str(min(float(radius), float(element.get(side, "0")) / 2)))
        builder, pen = PathBuilder(), _Pen()
        try:
            builder.add_path_from_element(element)
            for data in builder.paths:
                closed = data + "z" * (self.tag in ("circle", "ellipse"))
                if not re.search("[Aa]", data):  # fontTools reads 05 as two numbers, as in an arc
                    closed = re.sub(r"(?<![\d.])0+(?=\d)", "", closed)
                parse_path(re.sub("[zZ]", "l0 0z", closed), pen)
        except (TypeError, LookupError, ArithmeticError) as error:
            raise ValueError(self.tag) from error
        found = tuple(map(tuple, pen.contours))
        if self.transform != Identity:
            found = mapped(found, self.transform.transformPoint)
        if not all(abs(n) < 1e6 for contour in found for segment in contour for n in segment):
            raise ValueError(self.tag)
        return found


class _Pen:
    """Collect a path as lines and cubic curves."""

    def __init__(self) -> None:
        self.contours: list[list[Segment]] = []

    def moveTo(self, point: Point) -> None:  # noqa: N802
        self.contours.append([point])

    def lineTo(self, point: Point) -> None:  # noqa: N802
        self.contours[-1].append(point)

    def curveTo(self, first: Point, second: Point, end: Point) -> None:  # noqa: N802
        self.contours[-1].append((*first, *second, *end))

    def qCurveTo(self, control: Point, end: Point) -> None:  # noqa: N802
        ends = (*self.contours[-1][-1][-2:], *end)
        controls = ((a + 2 * b) / 3 for a, b in zip(ends, control * 2, strict=True))
        self.contours[-1].append((*controls, *end))

    def closePath(self) -> None:  # noqa: N802
        """Drop the `l0 0` before each `z`, and the line back that fontTools may add after it.

        Build records hold a digest of the steps as they are written in the file.
        """
        contour = self.contours[-1]
        added = len(contour) > 2 and len(contour[-2]) == 2 and contour[-1] != contour[-2]
        contour[-2 if added else -1 :] = [()]

    def endPath(self) -> None:  # noqa: N802
        pass


def drawn_elements(drawing: Drawing) -> Iterator[TracedShape]:
    """Yield the root and all that shows inside it, in order. Raise `ValueError` on a bad transform."""
    x, y, _, _ = drawing.view
    pending = [TracedShape(drawing.root, {}, Identity.translate(-x, -y))]
    while pending:
        element, inherited, transform = pending.pop()
        declared = (
            part.partition(":")
            for part in re.sub(r"/\*.*?\*/", "", element.get("style", "")).split(";")
        )
        style = inherited | {k: v for k, v in element.items() if k != "style" and k[0] != "{"}
        style |= {key.strip(): value.strip() for key, colon, value in declared if colon}
        foreign = element.tag[0] == "{" and not element.tag.startswith(f"{{{NAMESPACE}}}")
        styles = local(element.tag) == "defs" and any(local(e.tag) == "style" for e in element)
        if (
            foreign
            or (local(element.tag) in _UNSEEN and not styles)
            or style.get("display") == "none"
        ):
            continue
        transform = transform.transform(_transform(style.get("transform", "")))
        yield TracedShape(element, style, transform)
        style = {key: value for key, value in style.items() if key not in _NOT_INHERITED}
        children = [] if local(element.tag) in SHAPES else element[::-1]
        pending += [TracedShape(child, style, transform) for child in children]


def _transform(text: str) -> Transform:
    result = Identity
    if re.search(r"\d\s*[a-z%]{1,4}\s*[,)]", text):  # a CSS unit
        raise ValueError(text)
    for name, given in re.findall(r"(\w+)\s*\(([^)]*)\)", text):
        match name, numbers(given):
            case "matrix", [_, _, _, _, _, _] as matrix:
                result = result.transform(matrix)
            case "translate", [x, *rest]:
                result = result.translate(x, sum(rest))
            case "scale", [x, *rest]:
                result = result.scale(x, rest[0] if rest else x)
            case "rotate", [angle]:
                result = result.rotate(math.radians(angle))
            case "rotate", [angle, x, y]:
                result = result.translate(x, y).rotate(math.radians(angle)).translate(-x, -y)
            case "skewX", [angle]:
                result = result.skew(math.radians(angle), 0)
            case "skewY", [angle]:
                result = result.skew(0, math.radians(angle))
            case _:
                raise ValueError(text)
    return result
