"""Write shapes and outlines as PDF operators.

PDF coordinates are in points with y up, so a mark's y is negated.
"""

from functools import lru_cache

from components.art.svg_outlines import CURRENT, Outline, Vector
from components.model.colors import to_rgb
from components.model.sizes import Size
from layout.marks import MM_PER_POINT, Correction, Rect, Shape

PT = 1 / MM_PER_POINT
_KAPPA = 0.5522847498
_TURNS = {0: (1, 0), 90: (0, -1), 180: (-1, 0), 270: (0, 1)}
_SEGMENTS = {0: "h", 2: "%.2f %.2f l", 6: "%.2f %.2f %.2f %.2f %.2f %.2f c"}
_CAPS = {"round": 1, "square": 2}
_JOINS = {"round": 1, "bevel": 2}


def numbers(*values: float) -> str:
    return " ".join([f"{value:.3f}".rstrip("0").rstrip(".") for value in values])


@lru_cache(maxsize=512)
def color(value: str, stroke: bool = False) -> str:
    """Set a colour. Greys use the grey operator, so that a printer uses black ink alone."""
    parts = to_rgb(value)
    operator = f"{numbers(parts[0])} g" if len(set(parts)) == 1 else f"{numbers(*parts)} rg"
    return operator.upper() if stroke else operator


def rectangle(box: Rect) -> str:
    return f"{numbers(box.x * PT, -box.bottom * PT, box.width * PT, box.height * PT)} re"


@lru_cache(maxsize=256)
def turn(angle: int, source: tuple[float, float], target: tuple[float, float]) -> str:
    """Turn clockwise about `source`, and move that point to `target`."""
    cos, sin = _TURNS[angle % 360]
    x, y = source[0] * PT, -source[1] * PT
    shift = (target[0] * PT - cos * x + sin * y, -target[1] * PT - sin * x - cos * y)
    return f"{cos} {sin} {-sin} {cos} {numbers(*shift)} cm"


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
    return ("B" if stroke else "f") + "*" * even_odd


@lru_cache(maxsize=2048)
def shape(mark: Shape) -> str:
    box, parts = mark.box, ["q"]
    if mark.fill:
        parts.append(color(mark.fill))
    if mark.stroke:
        parts += [color(mark.stroke, stroke=True), f"{numbers(mark.line * PT)} w"]
    if mark.dashed:
        parts.append("[2.5 2] 0 d")
    if mark.kind == "line":
        ends = numbers(box.x * PT, -box.y * PT), numbers(box.right * PT, -box.bottom * PT)
        parts.append("{} m {} l".format(*ends))
    elif mark.kind == "ellipse":
        parts.append(_rounded(box, box.width / 2, box.height / 2))
    else:
        parts.append(_rounded(box, mark.radius, mark.radius) if mark.radius else rectangle(box))
    return " ".join([*parts, _painting(bool(mark.fill), bool(mark.stroke)), "Q"])


def _rounded(box: Rect, across: float, down: float) -> str:
    left, right, top, bottom = box.x * PT, box.right * PT, -box.y * PT, -box.bottom * PT
    x, y = across * PT, down * PT
    u, v = x * (1 - _KAPPA), y * (1 - _KAPPA)
    return (
        f"{numbers(left + x, top)} m {numbers(right - x, top)} l "
        f"{numbers(right - u, top, right, top - v, right, top - y)} c {numbers(right, bottom + y)} l "
        f"{numbers(right, bottom + v, right - u, bottom, right - x, bottom)} c {numbers(left + x, bottom)} l "
        f"{numbers(left + u, bottom, left, bottom + v, left, bottom + y)} c {numbers(left, top - y)} l "
        f"{numbers(left, top - v, left + u, top, left + x, top)} c h"
    )


def vector(icon: Vector) -> str:
    """Draw an icon in its own units. Parts painted `CURRENT` take the colour in force."""
    return "\n".join(map(_outline, icon.outlines))


def _outline(outline: Outline) -> str:
    parts = ["q"]
    if outline.fill not in ("", CURRENT):
        parts.append(color(outline.fill))
    if outline.stroke not in ("", CURRENT):
        parts.append(color(outline.stroke, stroke=True))
    if outline.stroke:
        cap, join = _CAPS.get(outline.cap, 0), _JOINS.get(outline.join, 0)
        parts.append(f"{numbers(outline.line)} w {cap} J {join} j")
    for start, *segments in outline.contours:
        parts.append(f"{numbers(*start)} m")
        parts += [_SEGMENTS[len(segment)] % segment for segment in segments]
    return " ".join(
        [*parts, _painting(bool(outline.fill), bool(outline.stroke), outline.even_odd), "Q"]
    )
