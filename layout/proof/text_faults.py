"""Find the texts of a face that are overprinted, hidden or faint."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations, product

from components.model.design.colors import BLACK, to_rgb
from components.shapes.paths import Point
from layout.marks import Icon, Mark, Picture, Rect, Shape, TextRun
from layout.proof.coverage import (
    Color,
    Paint,
    Spot,
    colors_of,
    mixed,
)
from layout.proof.drawn import (
    OPAQUE,
    PAPER,
    PROBES,
    Drawn,
    Fault,
    Glyph,
    Scenery,
    color_behind,
    contrast,
    covers_at,
)
from layout.proof.hits import edge_avoids, fills
from layout.proof.icon_faults import lost_icons

LEAST_CONTRAST = 1.8
"""As WCAG reckons it. Its own 3 for large text is more than a printed card needs."""
_OVERLAP = 0.12
"""The share of the smaller letter's box that two letters may have in common."""
_FAINT_SHARE = 0.25
_SAMPLED = 16
_TRACE = 0.1
"""The opacity below which a mask has left nothing to read."""
_DOT = 0.8
"""A glyph of at most this many millimetres may be hidden unnoticed."""


def has_plain_ground(index: int, own: Drawn, scenery: Scenery) -> bool:
    """Return whether a text's whole box lies on one plain ground that the text stands out from.

    Letters in an outline bring their ground with them.
    """
    box = own.compiled.reach
    assert box
    if not all(spot.is_solid for spot in own.spots):
        return False
    ground: Color | None = PAPER
    for painted in scenery.within(box):
        if painted.compiled.text:
            continue
        spot, mark = painted.spot, painted.spot.mark
        shape = None
        if isinstance(mark, Shape) and painted.bounds.contains(box, slack=0.03):
            shape = mark if _encloses(spot, mark, box) else None
        if shape and not shape.fill:
            continue  # a frame around the box
        if painted.element > index:
            return False
        ground = to_rgb(shape.fill) if shape and spot.is_solid and not shape.gradient else None
    every_ink = {inks(spot.mark) for spot in own.spots if not _is_outlined(spot.mark)}
    return all(_stands_out(colors, ground) for colors in every_ink if colors)


def _is_outlined(mark: Mark) -> bool:
    if not (isinstance(mark, TextRun) and mark.effects.outline):
        return False
    return mark.effects.outline_only or has_own_contrast(
        frozenset([mark.color, mark.effects.outline])
    )


@lru_cache(maxsize=256)
def has_own_contrast(colors: frozenset[str]) -> bool:
    """Return whether something in these colours shows on any ground."""
    pairs = combinations(map(to_rgb, colors), 2)
    return any(contrast(one, other) >= LEAST_CONTRAST**2 for one, other in pairs)


def _stands_out(colors: frozenset[str], ground: Color | None) -> bool:
    if ground is None:
        return False
    return any(contrast(to_rgb(color), ground) >= LEAST_CONTRAST for color in colors)


def inks(mark: Mark) -> frozenset[str]:
    """Return the colours of a run of letters or of an icon among them."""
    if isinstance(mark, TextRun):
        return frozenset([mark.color])
    return colors_of(mark) if isinstance(mark, Icon | Picture) else frozenset()


@lru_cache(maxsize=4096)
def _encloses(spot: Spot, shape: Shape, box: Rect) -> bool:
    """Return whether a box lies inside a shape, clear of its line."""
    if shape.kind == "path":
        clearance = (shape.line / 2 if shape.stroke else 0) - 0.02
        is_as_drawn = not (spot.turns or spot.clip)
        return is_as_drawn and edge_avoids(shape, box.grown(clearance)) and fills(shape, box.center)
    inner = shape.grown(-shape.line / 2) if shape.stroke else shape
    within = spot._replace(mark=inner._replace(fill=BLACK, stroke="", gradient=None))
    corners = box.grown(-0.02).corners()
    return shape.kind in ("rect", "ellipse") and all(map(within.paint_at, corners))


def ground_faults(index: int, own: Drawn, scenery: Scenery) -> Iterator[Fault]:
    """Find whether a text is hidden by what is drawn later, or lost in what lies behind it."""
    if any(map(_is_masked_off, own.glyphs)):
        yield Fault("masked-text", index)
        return
    under, over = scenery.around(index, own)
    for glyph in own.glyphs if over else ():
        covers = covers_at(glyph.probes(), over)
        if len(covers) > len(PROBES) / 2 and glyph.side > _DOT:
            yield Fault("hidden-text", index, covers[0])
            return
    if _is_faint(own, under, over):
        yield Fault("faint-text", index)
    else:
        yield from lost_icons(index, own, under)


def _is_masked_off(glyph: Glyph) -> bool:
    if not glyph.spot.masks or glyph.side <= _DOT:
        return False
    lost = sum(glyph.spot.opacity_at(point) < _TRACE for point in glyph.probes())
    return lost > len(PROBES) / 2


def overprint(first: Drawn, second: Drawn) -> bool:
    """Return whether the ink of two texts meets."""
    if not any(map(first.touches, second.bounds)):
        return False
    ours = [glyph.spot.on_face(glyph.box) for glyph in first.glyphs]
    theirs = [glyph.spot.on_face(glyph.box) for glyph in second.glyphs]
    for one, other in product(filter(second.touches, ours), filter(first.touches, theirs)):
        _, _, width, height = one.within(other)
        smaller = min(one.width * one.height, other.width * other.height)
        if min(width, height) > 0.1 and width * height > _OVERLAP * smaller:
            return True
    return False


def _is_faint(own: Drawn, under: list[Spot], over: list[tuple[int, Spot]]) -> bool:
    """Judge by a sample of the letters. Many are faint in the middle, or one is lost altogether."""
    letters = [glyph for glyph in own.glyphs if isinstance(glyph.spot.mark, TextRun)]
    letters = letters[:: len(letters) // _SAMPLED + 1]
    faint = [glyph for glyph in letters if _is_faint_at(glyph.point(0.5, 0.5), glyph, under, over)]
    if len(faint) > _FAINT_SHARE * len(letters):
        return True
    for glyph in faint:
        is_lost = all(_is_faint_at(point, glyph, under, over) for point in glyph.probes())
        if is_lost and glyph.side > _DOT:
            return True
    return False


def _is_faint_at(
    point: Point, glyph: Glyph, under: list[Spot], over: list[tuple[int, Spot]]
) -> bool:
    run = glyph.spot.mark
    assert isinstance(run, TextRun)
    behind = color_behind(point, under)
    if not behind or run.font.has_color:
        return False
    spot, opacity = glyph.spot, glyph.spot.opacity_at(point)
    shades = [behind]
    for color in filter(None, (run.color, run.effects.outline)):
        shades.append(Paint(to_rgb(color), opacity, spot.multiply).over(behind))
    if spot.shadow:  # beside a thin stroke it has about half its darkness
        shades.append(mixed(behind, to_rgb(spot.shadow.color), opacity * spot.shadow.opacity / 2))
    for _, later in over:  # a veil dims the letter and its ground alike
        paint = later.paint_at(point)
        if paint and paint.color and (paint.opacity < OPAQUE or paint.multiply):
            shades = [paint.over(shade) for shade in shades]
    return all(contrast(one, other) < LEAST_CONTRAST for one, other in combinations(shades, 2))
