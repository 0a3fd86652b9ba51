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
_UNSEEN = ("title", "desc", "metadata")
_NOT_INHERITED = ("opacity", "transform")
_NOT_PATH_DATA = re.compile(r"[^-+.,\s\dEeMmZzLlHhVvCcSsQqTtAa]")
_FARTHEST = 1e6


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
        try:
            found = _traced(self._checked_copy())
        except (TypeError, LookupError, ArithmeticError) as error:
            raise ValueError(self.tag) from error
        if self.transform != Identity:
            found = mapped(found, self.transform.transformPoint)
        for contour in found:
            if not all(abs(number) < _FARTHEST for segment in contour for number in segment):
                raise ValueError(self.tag)
        return found

    def _checked_copy(self) -> Element:
        """Return the element as fontTools should see it: untransformed, and with sound sizes."""
        element = Element(self.tag, self.element.attrib)
        element.attrib.pop("transform", None)
        sizes = [float(element.get(key, "0")) for key in ("width", "height", "r", "rx", "ry")]
        if min(sizes) < 0 or _NOT_PATH_DATA.search(element.get("d", "")):
            raise ValueError(self.tag)
        if self.tag == "rect":
            _limit_corners(element)
        return element


def _limit_corners(rect: Element) -> None:
    """Limit each radius to half a side, which fontTools doesn't. One radius stands for both."""
    across = float(rect.get("rx", rect.get("ry", "0")))
    down = float(rect.get("ry", rect.get("rx", "0")))
    if not (across and down):
        across = down = 0.0
    rect.set("rx", str(min(across, float(rect.get("width", "0")) / 2)))
    rect.set("ry", str(min(down, float(rect.get("height", "0")) / 2)))


def _traced(element: Element) -> Contours:
    builder = PathBuilder()
    builder.add_path_from_element(element)
    pen = _Pen()
    for path in builder.paths:
        data = path + "z" if element.tag in ("circle", "ellipse") else path
        if not re.search("[Aa]", data):
            # fontTools reads 05 as two numbers, which is right only for an arc's flags.
            data = re.sub(r"(?<![\d.])0+(?=\d)", "", data)
        # The empty line lets the pen tell a line that fontTools adds from one in the file.
        parse_path(re.sub("[zZ]", "l0 0z", data), pen)
    return tuple(tuple(contour) for contour in pen.contours)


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
        """Raise a quadratic curve to a cubic, whose controls lie two thirds of the way to its own."""
        ends = (*self.contours[-1][-1][-2:], *end)
        controls = ((a + 2 * b) / 3 for a, b in zip(ends, control * 2, strict=True))
        self.contours[-1].append((*controls, *end))

    def closePath(self) -> None:  # noqa: N802
        """Drop the `l0 0` before each `z`, and the line back that fontTools may add after it.

        Build records hold a digest of the steps as they are written in the file.
        """
        contour = self.contours[-1]
        added = len(contour) > 2 and len(contour[-2]) == 2 and contour[-1] != contour[-2]
        dropped = 2 if added else 1
        contour[-dropped:] = [()]

    def endPath(self) -> None:  # noqa: N802
        pass


def drawn_elements(drawing: Drawing) -> Iterator[TracedShape]:
    """Yield the root and all that shows inside it, in order. Raise `ValueError` on a bad transform."""
    x, y, _, _ = drawing.view
    pending = [TracedShape(drawing.root, {}, Identity.translate(-x, -y))]
    while pending:
        element, inherited, transform = pending.pop()
        style = inherited | _own_style(element)
        if _is_unseen(element) or style.get("display") == "none":
            continue
        transform = transform.transform(_transform(style.get("transform", "")))
        yield TracedShape(element, style, transform)
        if local(element.tag) not in SHAPES:
            passed_on = {key: value for key, value in style.items() if key not in _NOT_INHERITED}
            pending += [TracedShape(child, passed_on, transform) for child in reversed(element)]


def _own_style(element: Element) -> dict[str, str]:
    """Return the element's attributes, overridden by the declarations in its `style`."""
    style = {}
    for key, value in element.items():
        if key != "style" and not key.startswith("{"):  # a brace opens another namespace
            style[key] = value
    without_comments = re.sub(r"/\*.*?\*/", "", element.get("style", ""))
    for declaration in without_comments.split(";"):
        key, colon, value = declaration.partition(":")
        if colon:
            style[key.strip()] = value.strip()
    return style


def _is_unseen(element: Element) -> bool:
    if element.tag.startswith("{") and not element.tag.startswith(f"{{{NAMESPACE}}}"):
        return True  # an editor's own notes
    if local(element.tag) == "defs":
        # A style sheet in it changes how other elements look.
        return not any(local(child.tag) == "style" for child in element)
    return local(element.tag) in _UNSEEN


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
