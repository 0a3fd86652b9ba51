"""Draw the ornaments that a `book.yaml` names. All are lines or pale tints, to spare the ink."""

import math
from collections.abc import Iterable

from components.model.design.book import Border, NoteBox
from components.shapes.paths import Point, polygon
from layout.book_styles.look import Look
from layout.marks import Mark, Rect, Shape, Turned, line

_CONFETTI = ("trim 70%", "extra 55%", "accent 45%")


def figure(points: Iterable[Point], fill: str = "", stroke: str = "", width: float = 0.3) -> Shape:
    """Return the closed shape that has these corners."""
    return Shape("path", Rect(0, 0, 0, 0), fill, stroke, width).with_path((polygon(points),))


def underline(look: Look, box: Rect, centered: bool = False) -> list[Mark]:
    """Draw the headings' ornament as a line along the middle of `box`, which is about 3 mm high."""
    x, y, width, unit = box.x, box.center[1], box.width, box.height
    trim = look.color("trim")
    match look.styles.heading.ornament:
        case "none":
            return []
        case "line":
            return [line(x, y, width, 0, look.color(look.styles.heading.color), 0.25)]
        case "bar":
            bar = Rect(x, y - 0.15 * unit, 4 * unit, 0.3 * unit)
            if centered:
                return [Shape("rect", box.centered(bar.width, bar.height), trim)]
            return [line(x, y, width, 0, look.color("accent 25%"), 0.2), Shape("rect", bar, trim)]
        case "circuit":
            return _circuit(look, box)
        case "wave":
            return [_wave(box, trim)]
    return flourish(look, box)


def flourish(look: Look, box: Rect) -> list[Mark]:
    """Draw the emblem between two lines that taper away from it."""
    (x, y), unit = box.center, box.height
    marks = [look.emblem(x, y, unit)]
    for side in (-1, 1):
        near, far = x + side * 0.9 * unit, x + side * box.width / 2
        corners = ((near, y - 0.08 * unit), (far, y), (near, y + 0.08 * unit))
        marks.append(figure(corners, look.color("trim")))
    return marks


def _circuit(look: Look, box: Rect) -> list[Mark]:
    """Draw a track that steps up, and ends in three slanted lights."""
    step, color = 0.5 * box.height, look.color("accent")
    low, high = box.y + 1.3 * step, box.y + 0.3 * step
    bend, end = box.x + 0.6 * box.width, box.right - 6.5 * step
    marks: list[Mark] = [
        line(box.x, low, bend - box.x, 0, color, 0.3),
        line(bend, low, step, -step, color, 0.3),
        line(bend + step, high, end - bend - step, 0, color, 0.3),
    ]
    for light in range(3):
        x = end + (0.2 + 1.9 * light) * step
        corners = ((x, low), (x + step, high), (x + 2.2 * step, high), (x + 1.2 * step, low))
        marks.append(figure(corners, look.color("trim")))
    return marks


def _wave(box: Rect, color: str) -> Shape:
    crests = max(round(box.width / (1.8 * box.height)), 1)
    steps, (_, middle), unit = 12 * crests, box.center, box.height
    upper = [
        (box.x + box.width * n / steps, middle + unit * (0.16 * math.sin(n * math.pi / 6) - 0.1))
        for n in range(steps + 1)
    ]
    lower = [(x, y + 0.2 * unit) for x, y in reversed(upper)]
    return figure([*upper, *lower], color)


def _cut_corners(box: Rect, cut: float) -> list[Point]:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    top = [(x, y + cut), (x + cut, y), (right, y)]
    return [*top, (right, bottom - cut), (right - cut, bottom), (x, bottom)]


def frame(look: Look, style: NoteBox, box: Rect, backwards: bool = False) -> list[Mark]:
    """Draw the ground and the frame of a note or an example."""
    color, fill = look.color(style.color), look.color(style.fill)
    outline = Shape("rect", box, fill, color, 0.25)
    match style.frame:
        case "bar":
            bar = box._replace(x=box.right - 0.9 if backwards else box.x, width=0.9)
            return [outline._replace(stroke=""), Shape("rect", bar, color)]
        case "round":
            return [outline._replace(radius=2.5, line=0.35)]
        case "dashed":
            return [outline._replace(radius=2.5, line=0.35, dashed=True)]
        case "double":
            return [outline, Shape("rect", box.grown(-0.7), stroke=color, line=0.12)]
        case "cut":
            return [figure(_cut_corners(box, 2.2), fill, color, 0.25)]
    return [outline]


def border(look: Look, kind: Border, box: Rect) -> list[Mark]:
    """Draw a border along the edges of `box`."""
    trim = look.color("trim")
    if kind == "line":
        return [Shape("rect", box, stroke=trim, line=0.3)]
    if kind == "double":
        inner = box.grown(-1.1)
        marks: list[Mark] = [
            Shape("rect", box, stroke=trim, line=0.45),
            Shape("rect", inner, stroke=trim, line=0.15),
        ]
        return marks + [look.emblem(x, y, 3) for x, y in inner.grown(-2.4).corners()]
    if kind == "corners":
        return _corners(look, box)
    return _confetti(look, box) if kind == "confetti" else []


def _corners(look: Look, box: Rect) -> list[Mark]:
    marks: list[Mark] = []
    color, (middle_x, middle_y) = look.color("accent"), box.center
    for x, y in box.corners():
        across, down = math.copysign(1, middle_x - x), math.copysign(1, middle_y - y)
        tip = ((x, y), (x + 2.2 * across, y), (x, y + 2.2 * down))
        marks += [
            line(x + 4 * across, y, 18 * across, 0, color, 0.35),
            line(x + 4 * across, y, -4 * across, 4 * down, color, 0.35),
            line(x, y + 4 * down, 0, 18 * down, color, 0.35),
            figure(tip, look.color("trim")),
        ]
    return marks


def _confetti(look: Look, box: Rect) -> list[Mark]:
    """Scatter emblems and dots, the same way every time."""
    corners = box.grown(-1.5).corners()
    marks: list[Mark] = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        count = round(math.dist(start, end) / 11)
        for step in range(count):
            n = len(marks)
            x = start[0] + (end[0] - start[0]) * step / count + 1.3 * math.sin(n * 2.4)
            y = start[1] + (end[1] - start[1]) * step / count + 1.3 * math.cos(n * 1.7)
            color = _CONFETTI[n % len(_CONFETTI)]
            if n % 2:
                marks.append(Shape("ellipse", Rect(x, y, 0, 0).grown(0.8), look.color(color)))
            else:
                marks.append(Turned(n * 37 % 90 - 45, (x, y), (look.emblem(x, y, 4.2, color),)))
    return marks


def backdrop(look: Look, box: Rect) -> list[Mark]:
    """Draw what lies behind the cover's fan, in the largest circle that `box` holds."""
    radius, (x, y) = min(box.width, box.height) / 2, box.center

    def at(degrees: float, share: float) -> Point:
        angle = math.radians(degrees)
        return x + share * radius * math.sin(angle), y - share * radius * math.cos(angle)

    def ring(share: float, fill: str = "", stroke: str = "", dashed: bool = False) -> Shape:
        around = Rect(x, y, 0, 0).grown(share * radius)
        return Shape("ellipse", around, look.color(fill), look.color(stroke), 0.3, dashed)

    match look.styles.cover.backdrop:
        case "disc":
            return [ring(0.93, fill="accent 7%"), ring(1, stroke="trim")]
        case "rays":
            pale = look.color("trim 22%")
            return [figure(((x, y), at(a - 5, 1), at(a + 5, 1)), pale) for a in range(0, 360, 20)]
        case "orbits":
            rings = [ring(0.96, "", "accent 60%"), ring(0.84, "", "accent 45%", dashed=True)]
            ticks = []
            for degrees in range(0, 360, 5):
                (x0, y0), (x1, y1) = at(degrees, 0.96), at(degrees, 0.94 if degrees % 30 else 0.9)
                ticks.append(line(x0, y0, x1 - x0, y1 - y0, look.color("accent 60%"), 0.25))
            moons = [look.emblem(*at(a, 0.84), 0.07 * radius) for a in (-24, 38, 165, 208)]
            return [*rings, ring(0.72, "accent 6%"), *ticks, *moons]
        case "wreath":
            top = (look.emblem(*at(0, 0.925), 0.085 * radius),)
            rings = [ring(0.85, "trim 9%", "trim"), ring(1, stroke="trim")]
            return [*rings, *(Turned(degrees, (x, y), top) for degrees in range(0, 360, 12))]
    return []
