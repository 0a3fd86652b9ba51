"""Test whether a point lies in a shape, or on its line."""

import math
from functools import lru_cache
from itertools import pairwise

from components.shapes.paths import Contours, Point, flattened
from layout.marks import Rect, Shape

Polygons = list[list[Point]]


@lru_cache(maxsize=512)
def polygons_of(contours: Contours) -> Polygons:
    """Flatten the contours. The polygon of a closed one ends where it starts."""
    polygons = []
    for contour in contours:
        points = flattened(contour)
        is_closed = not contour[-1]
        polygons.append(points + points[:1] if is_closed else points)
    return polygons


def inside(contours: Contours, point: Point, even_odd: bool = True) -> bool:
    return winds(polygons_of(contours), point, even_odd)


def winds(polygons: Polygons, point: Point, even_odd: bool) -> bool:
    """Return whether a point is inside, by the edges that cross a ray from it to the right."""
    x, y = point
    winding = 0
    for points in polygons:
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
    return bool(winding % 2 if even_odd else winding)


def near(polygons: Polygons, point: Point, distance: float) -> bool:
    """Return whether a point is within a distance of some edge."""
    x, y = point
    for points in polygons:
        for (x0, y0), (x1, y1) in pairwise(points):
            dx, dy = x1 - x0, y1 - y0
            along = ((x - x0) * dx + (y - y0) * dy) / (dx**2 + dy**2 or 1)
            along = min(max(along, 0), 1)  # the share of the edge before its nearest point
            if math.hypot(x0 + along * dx - x, y0 + along * dy - y) <= distance:
                return True
    return False


@lru_cache(maxsize=512)
def _edge(shape: Shape) -> Polygons:
    box = shape.box
    return (
        [[box[:2], (box.right, box.bottom)]]
        if shape.kind == "line"
        else polygons_of(shape.contours)
    )


def _beyond(shape: Shape, point: Point) -> float | None:
    """Return how far a point is outside a rectangle or a circle, or None for any other shape."""
    x, y, width, height = shape.box
    if shape.kind != "rect" and (shape.kind != "ellipse" or width != height):
        return None
    radius = min(shape.radius if shape.kind == "rect" else width, width / 2, height / 2)
    across = abs(point[0] - x - width / 2) - width / 2 + radius
    down = abs(point[1] - y - height / 2) - height / 2 + radius
    is_by_a_corner = across > 0 and down > 0
    return (math.hypot(across, down) if is_by_a_corner else max(across, down)) - radius


def fills(shape: Shape, point: Point) -> bool:
    distance = _beyond(shape, point)
    if distance is not None:
        return distance <= 0.001
    return shape.box.contains(Rect(*point, 0, 0)) and winds(_edge(shape), point, True)


def edge_avoids(shape: Shape, box: Rect) -> bool:
    """Return whether a shape's outline surely stays out of a box. A slanting edge is given room."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    for points in _edge(shape):
        for (x0, y0), (x1, y1) in pairwise(points):
            is_beside = max(x0, x1) <= left or min(x0, x1) >= right
            if not (is_beside or max(y0, y1) <= top or min(y0, y1) >= bottom):
                return False
    return True


def strokes(shape: Shape, point: Point) -> bool:
    distance = _beyond(shape, point)
    if distance is not None:
        return abs(distance) <= shape.line / 2
    return near(_edge(shape), point, shape.line / 2)
