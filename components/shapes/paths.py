"""Paths of lines and cubic curves, with y down."""

import math
from collections.abc import Callable, Iterable, Sequence

Point = tuple[float, float]
Segment = tuple[float, ...]
"""A path step: 2 numbers for a line, 6 for a curve, none to close. The first is the start point."""
Contour = tuple[Segment, ...]
Contours = tuple[Contour, ...]
Bounds = tuple[float, float, float, float]
"""x, y, width and height."""

KAPPA = 0.5522847498
_TOLERANCE = 0.01
_COMMANDS = {0: "Z", 2: "L", 6: "C"}
"""The SVG command for a segment, by how many numbers it has."""


def polygon(points: Iterable[Point]) -> Contour:
    return (*points, ())


def regular(sides: int, turn: float = 0) -> Contours:
    """Return a polygon that fills the unit square, with a corner on top before it is turned."""
    angles = (math.radians(turn + 360 * n / sides) for n in range(sides))
    return normalised((polygon((math.sin(a), -math.cos(a)) for a in angles),))


def rounded(x: float, y: float, width: float, height: float, across: float, down: float) -> Contour:
    """Return a rectangle whose corners have these radii."""
    right, bottom = x + width, y + height
    if not across:
        return polygon(((x, y), (right, y), (right, bottom), (x, bottom)))
    u, v = across * (1 - KAPPA), down * (1 - KAPPA)
    return (
        (x + across, y),
        (right - across, y),
        (right - u, y, right, y + v, right, y + down),
        (right, bottom - down),
        (right, bottom - v, right - u, bottom, right - across, bottom),
        (x + across, bottom),
        (x + u, bottom, x, bottom - v, x, bottom - down),
        (x, y + down),
        (x, y + v, x + u, y, x + across, y),
        (),
    )


def mapped(contours: Iterable[Contour], move: Callable[[Point], Point]) -> Contours:
    def segment(values: Segment) -> Segment:
        moved: list[float] = []
        for point in zip(values[::2], values[1::2], strict=True):
            moved += move(point)
        return tuple(moved)

    return tuple(tuple(map(segment, contour)) for contour in contours)


def stretched(contours: Contours, box: Bounds) -> Contours:
    """Map the unit square onto the box."""
    x, y, width, height = box
    return mapped(contours, lambda p: (x + p[0] * width, y + p[1] * height))


def normalised(contours: Contours) -> Contours:
    """Map the box around the contours onto the unit square."""
    x, y, width, height = bounds(contours)
    return mapped(
        contours,
        lambda p: (round((p[0] - x) / (width or 1), 7), round((p[1] - y) / (height or 1), 7)),
    )


def turned(point: Point, angle: float, about: Point) -> Point:
    """Turn a point clockwise."""
    cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    dx, dy = point[0] - about[0], point[1] - about[1]
    return about[0] + dx * cos - dy * sin, about[1] + dx * sin + dy * cos


def flattened(contour: Contour) -> list[Point]:
    """Return points along a contour, between which no curve strays more than a hundredth."""
    points: list[Point] = []
    for segment in filter(None, contour):
        if len(segment) == 6:
            xs = (points[-1][0], *segment[::2])
            ys = (points[-1][1], *segment[1::2])
            bend = math.hypot(_bend(xs), _bend(ys))
            steps = min(math.ceil(math.sqrt(0.75 * bend / _TOLERANCE)), 200)
            points += [(_cubic(xs, n / steps), _cubic(ys, n / steps)) for n in range(1, steps)]
        points.append((segment[-2], segment[-1]))
    return points


def _bend(v: Sequence[float]) -> float:
    return max(abs(v[0] - 2 * v[1] + v[2]), abs(v[1] - 2 * v[2] + v[3]))


def _cubic(v: Sequence[float], t: float) -> float:
    s = 1 - t
    return s**3 * v[0] + 3 * s * s * t * v[1] + 3 * s * t * t * v[2] + t**3 * v[3]


def bounds(contours: Iterable[Contour]) -> Bounds:
    points: list[Point] = []
    for contour in contours:
        points += flattened(contour)
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)


def path_data(contours: Iterable[Contour]) -> str:
    """Write contours as the `d` of an SVG path."""
    steps = []
    for contour in contours:
        for index, segment in enumerate(contour):
            command = _COMMANDS[len(segment)] if index else "M"
            # Adding 0 turns -0.0 into 0.
            steps.append(command + " ".join(f"{round(n, 3) + 0:.7g}" for n in segment))
    return " ".join(steps)
