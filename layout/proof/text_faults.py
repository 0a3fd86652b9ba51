"""Find the texts of a face that are overprinted, hidden or faint."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product

from components.model.design.colors import BLACK, to_rgb
from layout.marks import Icon, Mark, Picture, Rect, Shape, TextRun
from layout.proof.coverage import (
    Color,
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
    cover_at,
)
from layout.proof.icon_faults import lost_icons

LEAST_CONTRAST = 1.8
"""As WCAG reckons it. Its own 3 for large text is more than a printed card needs."""
_OVERLAP, _FAINT_SHARE = 0.12, 0.25


def has_plain_ground(index: int, own: Drawn, scenery: Scenery) -> bool:
    """Return whether a text's whole box lies on one plain ground that the text stands out from."""
    box = own.compiled.reach
    assert box
    if any(spot.opacity < 1 for spot in own.spots):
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
        ground = to_rgb(shape.fill) if shape and spot.opacity == 1 and not shape.gradient else None
    return all(
        ground and any(contrast(to_rgb(color), ground) >= LEAST_CONTRAST for color in colors)
        for colors in {inks(spot.mark) for spot in own.spots}
        if colors
    )


def inks(mark: Mark) -> frozenset[str]:
    """Return the colours of a run of letters or of an icon among them."""
    if isinstance(mark, TextRun):
        return frozenset([mark.color])
    return colors_of(mark) if isinstance(mark, Icon | Picture) else frozenset()


@lru_cache(maxsize=4096)
def _encloses(spot: Spot, shape: Shape, box: Rect) -> bool:
    """Return whether a box lies inside a rectangle or an ellipse, clear of its line."""
    inner = shape.grown(-shape.line / 2) if shape.stroke and shape.kind != "path" else shape
    within = spot._replace(mark=inner._replace(fill=BLACK, stroke="", gradient=None))
    corners = box.grown(-0.02).corners()
    return shape.kind in ("rect", "ellipse") and all(map(within.paint_at, corners))


def ground_faults(index: int, own: Drawn, scenery: Scenery) -> Iterator[Fault]:
    """Find whether a text is hidden by what is drawn later, or lost in what lies behind it."""
    under, over = scenery.around(index, own)
    for glyph in own.glyphs if over else ():
        covers = [by for p in PROBES if (by := cover_at(glyph.point(*p), over)) is not None]
        if len(covers) > len(PROBES) / 2 and max(glyph.box[2:]) > 0.8:
            yield Fault("hidden-text", index, covers[0])
            return
    letters = [glyph for glyph in own.glyphs if isinstance(glyph.spot.mark, TextRun)]
    letters = letters[:: len(letters) // 16 + 1]
    if sum(_is_faint(glyph, under, over) for glyph in letters) > _FAINT_SHARE * len(letters):
        yield Fault("faint-text", index)
    else:
        yield from lost_icons(index, own, under)


def overprint(first: Drawn, second: Drawn) -> bool:
    """Return whether the ink of two texts meets."""
    if not any(map(first.touches, second.bounds)):
        return False
    ours, theirs = ([g.spot.on_face(g.box) for g in own.glyphs] for own in (first, second))
    for a, b in product(filter(second.touches, ours), filter(first.touches, theirs)):
        _, _, width, height = a.within(b)
        if min(width, height) > 0.1 and width * height > _OVERLAP * min(a[2] * a[3], b[2] * b[3]):
            return True
    return False


def _is_faint(glyph: Glyph, under: list[Spot], over: list[tuple[int, Spot]]) -> bool:
    run, point = glyph.spot.mark, glyph.point(0.5, 0.5)
    assert isinstance(run, TextRun)
    if not (behind := color_behind(point, under)):
        return False
    inks = [
        mixed(behind, to_rgb(c), glyph.spot.opacity) for c in (run.color, run.effects.outline) if c
    ]
    shades = [behind, *inks]
    for paint in filter(None, (spot.paint_at(point) for _, spot in over)):
        if paint.color and paint.opacity < OPAQUE:
            shades = [mixed(shade, paint.color, paint.opacity) for shade in shades]
    emoji = run.font.has_color
    return not emoji and all(
        contrast(a, b) < LEAST_CONTRAST for a, b in product(shades, shades[1:])
    )
