"""Find the icons of a face that are cut, hidden or faint."""

from collections.abc import Iterator
from itertools import chain, product

from components.model.design.colors import to_rgb
from components.shapes.paths import Point
from layout.marks import Face, Icon, Picture, Rect, TextRun, cut_shape
from layout.proof.coverage import (
    Paint,
    Spot,
    colors_of,
    outlines_of,
)
from layout.proof.drawn import (
    Drawn,
    Fault,
    Glyph,
    Scenery,
    color_behind,
    contrast,
    covers_at,
)
from layout.proof.hits import inside

_HIDDEN_SHARE = 0.6
_SLIVER = 0.25
"""How many millimetres of an icon may be cut off unnoticed."""
_SAME_SHADE = 1.25
"""The contrast below which an icon can't be told from its ground."""
_WATERMARK = 12
"""An icon with a longer side than this may be faint on purpose."""


def icon_faults(index: int, own: Drawn, scenery: Scenery, face: Face) -> Iterator[Fault]:
    if _is_cut(own, face):
        yield Fault("cut-icon", index)
    under, over = scenery.around(index, own)
    yield from lost_icons(index, own, under)
    if not over:
        return
    for glyph in own.glyphs:
        if not covers_at(glyph.probes(), over):
            continue
        inked = _inked(glyph)
        covers = covers_at(inked, over)
        if len(covers) > _HIDDEN_SHARE * len(inked):
            yield Fault("hidden-icon", index, covers[0])
            return


def _is_cut(own: Drawn, face: Face) -> bool:
    card = Rect(0, 0, *face.size)
    clear_of_corners = card.grown(-face.radius / 3)
    if face.die.kind == "rect" and all(map(clear_of_corners.contains, own.bounds)):
        return False
    if face.radius:
        cut = cut_shape(face.die, card, face.radius).grown(_SLIVER).contours
    else:
        cut = face.die.around(card, _SLIVER)
    points = chain.from_iterable(map(_edge, own.glyphs))
    return not all(inside(cut, point) for point in points)


def lost_icons(index: int, own: Drawn, under: list[Spot]) -> Iterator[Fault]:
    """Find a small icon that has only the shade of its ground. A large one is a watermark."""
    for glyph in own.glyphs:
        is_small_icon = not isinstance(glyph.spot.mark, TextRun) and glyph.side <= _WATERMARK
        if is_small_icon and _is_lost(glyph, [spot for spot in under if spot is not glyph.spot]):
            yield Fault("faint-icon", index)
            return


def _is_lost(icon: Glyph, under: list[Spot]) -> bool:
    mark = icon.spot.mark
    assert isinstance(mark, Icon | Picture)
    colors = [to_rgb(color) for color in colors_of(mark)]
    if not colors:
        return False
    for point in icon.probes():
        ground = color_behind(point, under)
        if not ground:
            return False
        opacity = icon.spot.opacity_at(point)
        shades = (Paint(color, opacity, icon.spot.multiply).over(ground) for color in colors)
        if any(contrast(shade, ground) >= _SAME_SHADE for shade in shades):
            return False
    return True


def _inked(glyph: Glyph) -> list[Point]:
    """Return the points of a 7 by 7 grid at which an icon paints."""
    inked = []
    for x, y in product(range(7), repeat=2):
        point = glyph.point((x + 0.5) / 7, (y + 0.5) / 7)
        paint = glyph.spot.paint_at(point)
        if paint and paint.opacity > 0.05:
            inked.append(point)
    return inked


def _edge(glyph: Glyph) -> list[Point]:
    """Return points of an icon that reach as far as its ink does."""
    mark = glyph.spot.mark
    if not isinstance(mark, Icon):
        return _inked(glyph)
    art = mark.icon
    polygons = chain.from_iterable(outlines_of(art))
    points = list(chain.from_iterable(polygons))
    shares = ((x / art.width, y / art.height) for x, y in points[:: len(points) // 200 + 1])
    return [glyph.point(x, y) for x, y in shares if 0 <= x <= 1 and 0 <= y <= 1]
