"""Find the icons of a face that are cut, hidden or faint."""

from collections.abc import Iterator
from itertools import product

from components.model.design.colors import to_rgb
from components.shapes.paths import Point
from layout.marks import Face, Icon, Picture, Rect, TextRun, cut_shape
from layout.proof.coverage import (
    Spot,
    colors_of,
    inside,
    mixed,
    outlines_of,
)
from layout.proof.drawn import (
    PROBES,
    Drawn,
    Fault,
    Glyph,
    Scenery,
    color_behind,
    contrast,
    cover_at,
)

_HIDDEN_SHARE, _SLIVER, _SAME_SHADE, _WATERMARK = 0.6, 0.25, 1.25, 12


def icon_faults(index: int, own: Drawn, scenery: Scenery, face: Face) -> Iterator[Fault]:
    card = Rect(0, 0, *face.size)
    if face.die.kind != "rect" or not all(map(card.grown(-face.radius / 3).contains, own.bounds)):
        rounded = face.radius and cut_shape(face.die, card, face.radius).grown(_SLIVER).contours
        cut = rounded or face.die.around(card, _SLIVER)
        if not all(inside(cut, point) for glyph in own.glyphs for point in _edge(glyph)):
            yield Fault("cut-icon", index)
    under, over = scenery.around(index, own)
    yield from lost_icons(index, own, under)
    for glyph in own.glyphs if over else ():
        if all(cover_at(glyph.point(*p), over) is None for p in PROBES):
            continue
        inked = _inked(glyph)
        covers = [n for point in inked if (n := cover_at(point, over)) is not None]
        if len(covers) > _HIDDEN_SHARE * len(inked):
            yield Fault("hidden-icon", index, covers[0])
            return


def lost_icons(index: int, own: Drawn, under: list[Spot]) -> Iterator[Fault]:
    """Find a small icon that has only the shade of its ground. A large one is a watermark."""
    icons = [
        g for g in own.glyphs if type(g.spot.mark) is not TextRun and max(g.box[2:]) <= _WATERMARK
    ]
    if any(_is_lost(icon, [spot for spot in under if spot is not icon.spot]) for icon in icons):
        yield Fault("faint-icon", index)


def _is_lost(icon: Glyph, under: list[Spot]) -> bool:
    mark = icon.spot.mark
    assert isinstance(mark, Icon | Picture)
    colors = [to_rgb(color) for color in colors_of(mark)]
    grounds = (color_behind(icon.point(*probe), under) for probe in PROBES)
    return bool(colors) and all(
        ground and contrast(mixed(ground, color, icon.spot.opacity), ground) < _SAME_SHADE
        for ground in grounds
        for color in colors
    )


def _inked(glyph: Glyph) -> list[Point]:
    points = (glyph.point((x + 0.5) / 7, (y + 0.5) / 7) for x, y in product(range(7), repeat=2))
    return [p for p in points if (paint := glyph.spot.paint_at(p)) and paint.opacity > 0.05]


def _edge(glyph: Glyph) -> list[Point]:
    """Return points of an icon that reach as far as its ink does."""
    if not isinstance(mark := glyph.spot.mark, Icon):
        return _inked(glyph)
    art = mark.icon
    points = [p for polygons in outlines_of(art) for points in polygons for p in points]
    shares = ((x / art.width, y / art.height) for x, y in points[:: len(points) // 200 + 1])
    return [glyph.point(x, y) for x, y in shares if 0 <= x <= 1 and 0 <= y <= 1]
