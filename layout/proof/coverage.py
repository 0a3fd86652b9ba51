"""Find what a mark paints at a point of its face."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from components.art.pictures import Art, Image
from components.art.vectors import CURRENT, Vector
from components.files.watch import FileState
from components.model.design.colors import from_rgb, to_rgb
from components.shapes.paths import Point, turned
from layout.fonts.font import Cluster
from layout.marks import (
    MM_PER_POINT,
    Gradient,
    Icon,
    Layer,
    Mark,
    Mask,
    Picture,
    Rect,
    Shadow,
    Shape,
    TextRun,
    Turned,
)
from layout.proof.hits import Polygons, fills, near, polygons_of, strokes, winds

Color = tuple[float, ...]


class Paint(NamedTuple):
    color: Color | None
    """None for a picture whose pixels aren't known here."""
    opacity: float
    multiply: bool = False

    @property
    def is_solid(self) -> bool:
        return self.opacity == 1 and not self.multiply

    def over(self, behind: Color) -> Color:
        """Return the colour that it leaves on another."""
        assert self.color
        color = self.color
        if self.multiply:
            color = tuple(own * other for own, other in zip(color, behind, strict=True))
        return mixed(behind, color, self.opacity)


class Spot(NamedTuple):
    """A mark, with what the groups around it do to it."""

    mark: Shape | TextRun | Icon | Picture
    turns: tuple[Turned, ...] = ()
    """From the outermost inward."""
    opacity: float = 1
    clip: Shape | None = None
    masks: tuple[tuple[Mask, tuple[Turned, ...]], ...] = ()
    """Each with the turns that lie around it."""
    multiply: bool = False
    shadow: Shadow | None = None

    @property
    def is_solid(self) -> bool:
        """Whether it hides what lies under it, wherever it paints."""
        return self.opacity == 1 and not (self.masks or self.multiply)

    def opacity_at(self, point: Point) -> float:
        """Return how much of it its layers let through at a point of the face."""
        opacity = self.opacity
        for mask, turns in self.masks:
            opacity *= _shown(mask, _turned_back(point, turns))
        return opacity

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
        own = _turned_back(point, self.turns)
        if isinstance(self.mark, TextRun) or (self.clip and not fills(self.clip, own)):
            return None
        paint = _shape(self.mark, own) if isinstance(self.mark, Shape) else _art(self.mark, own)
        return paint and Paint(paint.color, paint.opacity * self.opacity_at(point), self.multiply)


def _turned_back(point: Point, turns: Iterable[Turned]) -> Point:
    for turn in turns:
        point = turned(point, -turn.angle, turn.about)
    return point


def _shown(mask: Mask, point: Point) -> float:
    """Return how much a mask lets through. Near a soft edge, that is judged by the points around."""
    every = list(spots(mask.marks))

    def ink_at(at: Point) -> float:
        paints = (spot.paint_at(at) for spot in every)
        return max((paint.opacity for paint in paints if paint), default=0)

    if not mask.soft:
        return ink_at(point)
    x, y = point
    steps = [mask.soft * share for share in (-0.7, -0.35, 0, 0.35, 0.7)]
    blurred = sum(ink_at((x + dx, y + dy)) for dx, dy in product(steps, steps)) / len(steps) ** 2
    return max(2 * blurred - 1, 0) ** 2


def spots(marks: Iterable[Mark], around: Spot | None = None) -> Iterator[Spot]:
    around = around or _NOTHING
    for mark in marks:
        if isinstance(mark, Turned):
            # Without its marks, a turn is quick to hash.
            turns = (*around.turns, mark._replace(marks=()))
            yield from spots(mark.marks, around._replace(turns=turns))
        elif isinstance(mark, Layer):
            yield from spots(mark.marks, _within(mark, around))
        elif isinstance(mark, Shape | TextRun | Icon | Picture):
            yield Spot(mark, *around[1:])


def _within(layer: Layer, around: Spot) -> Spot:
    return around._replace(
        opacity=around.opacity * layer.opacity,
        clip=layer.clip or around.clip,
        masks=(*around.masks, (layer.mask, around.turns)) if layer.mask else around.masks,
        multiply=around.multiply or layer.multiply,
        shadow=layer.shadow or around.shadow,
    )


_NOTHING = Spot(Shape("rect", Rect(0, 0, 0, 0)))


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


def _shape(shape: Shape, point: Point) -> Paint | None:
    if shape.stroke and strokes(shape, point):
        return Paint(to_rgb(shape.stroke), 1)
    if not (shape.fill and shape.kind != "line" and fills(shape, point)):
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
    if not (box if isinstance(mark, Icon) else mark.window.within(box)).contains(
        Rect(*point, 0, 0), 0
    ):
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
    return [polygons_of(outline.contours) for outline in art.outlines]


@lru_cache(maxsize=8192)
def _vector(art: Vector, current: str, across: float, down: float) -> Paint | None:
    point = (across * art.width, art.top + down * art.height)
    for outline, polygons in zip(art.outlines[::-1], outlines_of(art)[::-1], strict=True):
        stroked = outline.stroke and near(polygons, point, outline.line / 2)
        if stroked or (outline.fill and winds(polygons, point, outline.even_odd)):
            color = outline.stroke if stroked else outline.fill
            return Paint(to_rgb(current if color == CURRENT else color), outline.opacity)
    return None
