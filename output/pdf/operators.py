"""Write shapes and outlines as PDF operators.

PDF coordinates are in points with y up, so a mark's y is negated.
"""

import math
from functools import lru_cache
from itertools import chain

from components.art.vectors import CURRENT, Outline, Vector
from components.model.design.colors import to_rgb
from components.model.sizes import Size
from components.shapes.paths import Contour, mapped
from layout.marks import MM_PER_POINT, Correction, Gradient, Rect, Shape

PT = 1 / MM_PER_POINT
EVERYWHERE = Rect(-2500, -2500, 7000, 7000)
_OPERATORS = {0: "h", 2: "l", 6: "c"}
_TURNS: dict[float, tuple[float, float]] = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}
_SEGMENTS = {0: "h", 2: "%.2f %.2f l", 6: "%.2f %.2f %.2f %.2f %.2f %.2f c"}
_WHOLE_SEGMENTS = {0: "h", 2: "%d %d l", 6: "%d %d %d %d %d %d c"}
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}


def numbers(*values: float, digits: int = 3) -> str:
    return " ".join([f"{value:.{digits}f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=512)
def color(value: str, stroke: bool = False) -> str:
    """Set a colour. Greys use the grey operator, so that a printer uses black ink alone."""
    parts = to_rgb(value)
    operator = f"{numbers(parts[0])} g" if len(set(parts)) == 1 else f"{numbers(*parts)} rg"
    return operator.upper() if stroke else operator


@lru_cache(maxsize=1024)  # most lines start at the same place on each card
def text_start(paint: str, x: float, y: float) -> str:
    return f"{color(paint)} BT {x * PT:.2f} {-y * PT:.2f} Td"


def rectangle(box: Rect) -> str:
    return f"{numbers(box.x * PT, -box.bottom * PT, box.width * PT, box.height * PT)} re"


@lru_cache(maxsize=256)
def turn(angle: float, source: tuple[float, float], target: tuple[float, float]) -> str:
    """Turn clockwise about `source`, and move that point to `target`."""
    radians = math.radians(angle)
    cos, sin = _TURNS.get(angle % 360) or (
        round(math.cos(radians), 6),
        round(-math.sin(radians), 6),
    )
    x, y = source[0] * PT, -source[1] * PT
    shift = (target[0] * PT - cos * x + sin * y, -target[1] * PT - sin * x - cos * y)
    return f"{numbers(cos, sin, -sin, cos, digits=6)} {numbers(*shift)} cm"


def stretch(box: Rect, width: float, height: float) -> str:
    """Map a space of that width and height, with y down, onto the box."""
    across, down = box.width * PT / width, -box.height * PT / height
    return f"{across:.7f} 0 0 {down:.7f} {numbers(box.x * PT, -box.y * PT)} cm"


@lru_cache(maxsize=1024)
def icon_state(paint: str, box: Rect, width: float, height: float) -> str:
    return f"{color(paint)} {color(paint, stroke=True)} {stretch(box, width, height)}"


@lru_cache(maxsize=256)
def placing(size: Size, box: Rect, angle: int, window: Rect) -> str:
    """Return the operators that save the state, clip to `window` and put a face in `box`."""
    return f"q {rectangle(window)} W n {turn(angle, Rect(0, 0, *size).center, box.center)}"


def correction(change: Correction, size: Size) -> str:
    x = change.right + size.width / 2 * (1 - change.across)
    y = change.down + size.height / 2 * (1 - change.along)
    return f"{change.across:.6f} 0 0 {change.along:.6f} {numbers(x * PT, -y * PT)} cm"


def _painting(fill: bool, stroke: bool, even_odd: bool = False) -> str:
    if not fill:
        return "S" if stroke else "n"
    operator = "B" if stroke else "f"
    return f"{operator}*" if even_odd else operator


@lru_cache(maxsize=2048)
def shape(mark: Shape) -> str:
    parts = ["q"]
    if mark.fill:
        parts.append(color(mark.fill))
    if mark.stroke:
        parts += [color(mark.stroke, stroke=True), f"{numbers(mark.line * PT)} w"]
    if mark.dashed:
        parts.append("[2.5 2] 0 d")
    painting = _painting(bool(mark.fill), bool(mark.stroke), mark.kind == "path")
    return " ".join([*parts, _path(mark), painting, "Q"])


@lru_cache(maxsize=256)
def clipping(mark: Shape, outside: bool = False) -> str:
    return f"{_path(mark)} {rectangle(EVERYWHERE) if outside else ''} W* n"


def filling(mark: Shape) -> str:
    """Fill a shape with the colour in force."""
    return f"{_path(mark)} f*"


def _path(mark: Shape) -> str:
    box = mark.box
    if mark.kind == "line":
        start = numbers(box.x * PT, -box.y * PT)
        end = numbers(box.right * PT, -box.bottom * PT)
        return f"{start} m {end} l"
    if mark.kind == "rect" and not mark.radius:
        return rectangle(box)
    parts = []
    for first, *segments in mapped(mark.contours, lambda p: (p[0] * PT, -p[1] * PT)):
        parts.append(f"{numbers(*first)} m")
        for segment in segments:
            parts.append(f"{numbers(*segment)} {_OPERATORS[len(segment)]}".lstrip())
    return " ".join(parts)


def gradient_space(gradient: Gradient) -> str:
    """Map 0 to 1 onto a linear gradient's run, or the unit circle onto a radial one."""
    box = gradient.box
    x, y = box.center
    if gradient.angle is None:
        return stretch(Rect(x, y, box.width / 2, box.height / 2), 1, 1)
    radians = math.radians(gradient.angle)
    length = abs(box.width * math.cos(radians)) + abs(box.height * math.sin(radians))
    run = stretch(Rect(x - length / 2, y, length, length), 1, 1)
    return f"{turn(gradient.angle, box.center, box.center)} {run}"


def vector(icon: Vector) -> str:
    """Draw an icon in its own units. Parts painted `CURRENT` take the colour in force."""
    drawn = "\n".join(_outline(outline, icon.is_whole) for outline in icon.outlines)
    return f"1 0 0 1 0 {-icon.top} cm\n{drawn}" if icon.top else drawn


def _contour(contour: Contour) -> str:
    start, *segments = contour
    return " ".join([f"{numbers(*start)} m", *(_SEGMENTS[len(each)] % each for each in segments)])


def _whole_contour(contour: Contour) -> str:
    return _whole_format(tuple(map(len, contour))) % tuple(chain.from_iterable(contour))


@lru_cache(maxsize=256)  # a pattern's many figures are of a few forms
def _whole_format(lengths: tuple[int, ...]) -> str:
    return " ".join(["%s %s m", *(_WHOLE_SEGMENTS[length] for length in lengths[1:])])


def _outline(outline: Outline, is_whole: bool) -> str:
    parts = ["q"] if outline.opacity == 1 else [f"q /Opacity{round(outline.opacity * 100)} gs"]
    if outline.fill not in ("", CURRENT):
        parts.append(color(outline.fill))
    if outline.stroke not in ("", CURRENT):
        parts.append(color(outline.stroke, stroke=True))
    if outline.stroke:
        cap, join = _CAPS.get(outline.cap, 0), _JOINS.get(outline.join, 0)
        parts.append(f"{numbers(outline.line)} w {cap} J {join} j {numbers(outline.miter)} M")
    parts += map(_whole_contour if is_whole else _contour, outline.contours)
    return " ".join(
        [*parts, _painting(bool(outline.fill), bool(outline.stroke), outline.even_odd), "Q"]
    )
