"""Find what a mark paints at a point of its face."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import NamedTuple

from components.art.pictures import Art, Image
from components.art.vectors import CURRENT, Vector
from components.files.watch import FileState
from components.model.design.colors import from_rgb, to_rgb
from components.shapes.paths import Contours, Point, flattened, turned
from layout.fonts.font import Cluster
from layout.marks import (
    MM_PER_POINT,
    Gradient,
    Icon,
    Layer,
    Mark,
    Picture,
    Rect,
    Shape,
    TextRun,
    Turned,
)

Color = tuple[float, ...]
Polygons = list[list[Point]]


class Paint(NamedTuple):
    color: Color | None
    """None for a picture whose pixels aren't known here."""
    opacity: float


class Spot(NamedTuple):
    """A mark, with what the groups around it do to it."""

    mark: Shape | TextRun | Icon | Picture
    turns: tuple[Turned, ...] = ()
    """From the outermost inward."""
    opacity: float = 1
    clip: Shape | None = None

    def on_face(self, box: Rect) -> Rect:
        for turn in reversed(self.turns):
            box = box.turned(turn.angle, turn.about)
        return box

    def point_on_face(self, point: Point) -> Point:
        for turn in reversed(self.turns):
            point = turned(point, turn.angle, turn.about)
        return point

    @property
    def bounds(self) -> Rect:
        mark = self.mark
        if isinstance(mark, TextRun):
            em = mark.size * MM_PER_POINT
            width = sum(c.advance + mark.effects.spacing for c in mark.clusters) * em
            return self.on_face(Rect(mark.x, mark.y - em, width, 1.3 * em))
        if isinstance(mark, Shape):
            return self.on_face(mark.box.grown(mark.line / 2 if mark.stroke else 0))
        return self.on_face(mark.box if isinstance(mark, Icon) else mark.window)

    def paint_at(self, point: Point) -> Paint | None:
        for turn in self.turns:
            point = turned(point, -turn.angle, turn.about)
        if isinstance(self.mark, TextRun) or (self.clip and not _fills(self.clip, point)):
            return None
        paint = _shape(self.mark, point) if isinstance(self.mark, Shape) else _art(self.mark, point)
        return paint and Paint(paint.color, paint.opacity * self.opacity)


def spots(marks: Iterable[Mark], around: Spot | None = None) -> Iterator[Spot]:
    turns, opacity, clip = around[1:] if around else ((), 1.0, None)
    for mark in marks:
        if isinstance(mark, Turned):
            yield from spots(mark.marks, Spot(_NOTHING, (*turns, mark), opacity, clip))
        elif isinstance(mark, Layer):
            yield from spots(
                mark.marks, Spot(_NOTHING, turns, opacity * mark.opacity, mark.clip or clip)
            )
        elif isinstance(mark, Shape | TextRun | Icon | Picture):
            yield Spot(mark, turns, opacity, clip)


_NOTHING = Shape("rect", Rect(0, 0, 0, 0))


def glyph_boxes(run: TextRun) -> Iterator[Rect]:
    """Yield the box around the ink of each cluster that has any."""
    x, em = run.x, run.size * MM_PER_POINT
    for cluster in run.clusters:
        if ink := _ink(cluster):
            yield Rect(x + ink.x * em, run.y + ink.y * em, ink.width * em, ink.height * em)
        spacing = run.effects.spacing if cluster.glyphs else 0
        x += (cluster.advance + spacing) * em


@lru_cache(maxsize=4096)
def _ink(cluster: Cluster) -> Rect | None:
    """In ems, from where it starts on the baseline."""
    if not cluster.glyphs:
        return None
    glyph, dx, dy = cluster.glyphs[0]
    found, units = cluster.font.hb.get_glyph_extents(glyph), cluster.font.units
    if not (found and found.width and found.height):
        return None
    box = (dx + found.x_bearing, -dy - found.y_bearing, found.width, -found.height)
    return Rect(*(length / units for length in box))


@lru_cache(maxsize=512)
def _polygons(contours: Contours) -> Polygons:
    """Flatten the contours. The polygon of a closed one ends where it starts."""
    polygons = []
    for contour in contours:
        points = flattened(contour)
        is_closed = not contour[-1]
        polygons.append(points + points[:1] if is_closed else points)
    return polygons


def inside(contours: Contours, point: Point, even_odd: bool = True) -> bool:
    return _winds(_polygons(contours), point, even_odd)


def _winds(polygons: Polygons, point: Point, even_odd: bool) -> bool:
    """Return whether a point is inside, by the edges that cross a ray from it to the right."""
    x, y = point
    winding = 0
    for points in polygons:
        for (x0, y0), (x1, y1) in pairwise([*points, points[0]]):
            if (y0 <= y) != (y1 <= y) and x < x0 + (y - y0) * (x1 - x0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
    return bool(winding % 2 if even_odd else winding)


def _near(polygons: Polygons, point: Point, distance: float) -> bool:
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
        [[box[:2], (box.right, box.bottom)]] if shape.kind == "line" else _polygons(shape.contours)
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


def _fills(shape: Shape, point: Point) -> bool:
    distance = _beyond(shape, point)
    if distance is not None:
        return distance <= 0.001
    return shape.box.contains(Rect(*point, 0, 0)) and _winds(_edge(shape), point, True)


def _strokes(shape: Shape, point: Point) -> bool:
    distance = _beyond(shape, point)
    if distance is not None:
        return abs(distance) <= shape.line / 2
    return _near(_edge(shape), point, shape.line / 2)


def _shape(shape: Shape, point: Point) -> Paint | None:
    if shape.stroke and _strokes(shape, point):
        return Paint(to_rgb(shape.stroke), 1)
    if not (shape.fill and shape.kind != "line" and _fills(shape, point)):
        return None
    return _gradient(shape.gradient, point) if shape.gradient else Paint(to_rgb(shape.fill), 1)


def _gradient(gradient: Gradient, point: Point) -> Paint:
    box = gradient.box
    dx, dy = point[0] - box.center[0], point[1] - box.center[1]
    if gradient.angle is None:
        at = math.hypot(2 * dx / box.width, 2 * dy / box.height)
    else:
        cos, sin = math.cos(math.radians(gradient.angle)), math.sin(math.radians(gradient.angle))
        at = 0.5 + (dx * cos + dy * sin) / (abs(box.width * cos) + abs(box.height * sin))
    low = next((stop for stop in reversed(gradient.stops) if stop.at <= at), gradient.stops[0])
    high = next((stop for stop in gradient.stops if stop.at > at), gradient.stops[-1])
    share = (at - low.at) / (high.at - low.at) if high.at > low.at else 0
    *color, opacity = mixed(
        (*to_rgb(low.color), low.opacity), (*to_rgb(high.color), high.opacity), share
    )
    return Paint(tuple(color), opacity)


def mixed(under: Sequence[float], over: Sequence[float], share: float) -> Color:
    return tuple(a + (b - a) * share for a, b in zip(under, over, strict=True))


def _art(mark: Icon | Picture, point: Point) -> Paint | None:
    box = mark.box
    if not (box if isinstance(mark, Icon) else mark.window).contains(Rect(*point, 0, 0), 0):
        return None
    across, down = (point[0] - box.x) / box.width, (point[1] - box.y) / box.height
    art, current = _art_of(mark)
    if isinstance(art, Vector):
        return _vector(art, current, round(across, 2), round(down, 2))
    pixel = _color_at(art, across, down)
    return Paint(pixel[:3], pixel[3]) if pixel else Paint(None, 1)


def _color_at(image: Image, across: float, down: float) -> Color | None:
    # Pillow is slow to load, and many games have no pictures.
    from components.art.pixels import color_at  # noqa: PLC0415

    return color_at(image, across, down)


def colors_of(mark: Icon | Picture) -> frozenset[str]:
    """Return the colours of a drawing, or some of a raster's. Those of a rendered SVG aren't known."""
    art, current = _art_of(mark)
    return _colors(art, current, None if isinstance(art, Vector) else art.state())


@lru_cache(maxsize=256)
def _colors(art: Art, current: str, _: FileState | None) -> frozenset[str]:
    if isinstance(art, Vector):
        paints = (paint for outline in art.outlines for paint in (outline.fill, outline.stroke))
        return frozenset(current if paint == CURRENT else paint for paint in paints if paint)
    pixels = (_color_at(art, x / 16, y / 16) for x, y in product(range(16), repeat=2))
    return frozenset(from_rgb(*pixel[:3]) for pixel in pixels if pixel and pixel[3] > 0.5)


def _art_of(mark: Icon | Picture) -> tuple[Art, str]:
    return (mark.icon, mark.color) if isinstance(mark, Icon) else (mark.image, mark.image.color)


@lru_cache(maxsize=64)
def outlines_of(art: Vector) -> list[Polygons]:
    return [_polygons(outline.contours) for outline in art.outlines]


@lru_cache(maxsize=8192)
def _vector(art: Vector, current: str, across: float, down: float) -> Paint | None:
    point = (across * art.width, down * art.height)
    for outline, polygons in zip(art.outlines[::-1], outlines_of(art)[::-1], strict=True):
        stroked = outline.stroke and _near(polygons, point, outline.line / 2)
        if stroked or (outline.fill and _winds(polygons, point, outline.even_odd)):
            color = outline.stroke if stroked else outline.fill
            return Paint(to_rgb(current if color == CURRENT else color), outline.opacity)
    return None
