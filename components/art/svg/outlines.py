"""Convert an SVG of shapes in flat colours to a vector drawing."""

import math
import re
from collections.abc import Iterator

from components.art.svg.parser import Drawing
from components.art.svg.paths import SHAPES, TracedShape, drawn_elements
from components.art.vectors import CURRENT, Outline, Vector
from components.model.design.colors import BLACK, WHITE, css_color

_EFFECTS = (
    *("clip-path", "mask", "filter", "stroke-dasharray", "vector-effect", "transform-origin"),
    *("marker", "marker-start", "marker-mid", "marker-end", "mix-blend-mode", "paint-order"),
    *("visibility", "transform-box", "systemLanguage", "requiredExtensions", "pathLength"),
)
_NO_EFFECT = ("none", "normal", "visible")


def to_vector(drawing: Drawing, color: str) -> Vector | None:
    """Return None if the drawing has text, pictures, gradients, style sheets or other effects."""
    try:
        outlines: list[Outline] = []
        for drawn in drawn_elements(drawing):
            if _needs_renderer(drawn, drawing):
                return None
            if drawn.tag in SHAPES:
                outlines += _outlines(drawn)
    except ValueError:
        return None
    return Vector(drawing.view[2], drawing.view[3], color, tuple(outlines))


def _needs_renderer(drawn: TracedShape, drawing: Drawing) -> bool:
    style = drawn.style
    opacity = float(style.get("opacity", 1))
    if any(style.get(key, "none") not in _NO_EFFECT for key in _EFFECTS):
        return True
    if style.get("color") != drawing.root.get("color"):
        return True  # a vector has only one current colour
    if drawn.tag in SHAPES:
        return False
    is_group = drawn.element is drawing.root or drawn.tag == "g"
    return not is_group or opacity != 1


def _outlines(drawn: TracedShape) -> Iterator[Outline]:
    """Raise `ValueError` for a shape that outlines can't show rightly."""
    style = drawn.style
    opacity = float(style.get("opacity", 1))
    fill = _paint(style.get("fill", "black"))
    stroke = _paint(style.get("stroke", "none"))
    line = float(style.get("stroke-width", "1").removesuffix("px"))
    if not 0 <= line < 1e6:
        raise ValueError(drawn.tag)
    # A line that is stretched or skewed has no one width.
    a, b, c, d, _, _ = drawn.transform
    even = math.isclose(a * a + b * b, c * c + d * d, rel_tol=0.02) and abs(a * c + b * d) < 0.02
    if stroke and not even:
        raise ValueError(drawn.tag)
    # The fill would show through its own line.
    if fill and stroke and opacity < 1:
        raise ValueError(drawn.tag)

    outline = Outline(
        drawn.contours(),
        fill if drawn.tag != "line" else "",
        style.get("fill-rule") == "evenodd",
        stroke if line else "",
        line * math.hypot(a, b),
        style.get("stroke-linecap", "butt"),
        style.get("stroke-linejoin", "miter"),
        miter=min(max(float(style.get("stroke-miterlimit", 4)), 1), 1000),
    )
    filled = min(max(opacity * float(style.get("fill-opacity", 1)), 0), 1)
    stroked = min(max(opacity * float(style.get("stroke-opacity", 1)), 0), 1)
    if filled == stroked:
        yield outline._replace(opacity=filled)
    else:
        yield outline._replace(stroke="", opacity=filled)
        yield outline._replace(fill="", opacity=stroked)


def _paint(text: str) -> str:
    known = {"currentcolor": CURRENT, "none": "", "black": BLACK, "white": WHITE}
    if text.lower() in known:
        return known[text.lower()]
    if re.fullmatch("#[0-9a-fA-F]{6}", text):
        return text.lower()
    if re.fullmatch("#[0-9a-fA-F]{3}", text):
        return "#" + "".join(digit * 2 for digit in text[1:].lower())
    is_name_or_rgb = re.fullmatch(r"[a-zA-Z]+|rgb\([\d ,%]+\)", text)
    color = css_color(text) if is_name_or_rgb else None
    if not color:
        raise ValueError(text)
    return color
