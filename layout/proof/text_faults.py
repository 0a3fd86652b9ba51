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
    color_behind,
    contrast,
    cover_at,
    drawn_later,
    meet,
    spots_around,
)
from layout.proof.icon_faults import lost_icons

LEAST_CONTRAST = 1.8
"""As WCAG reckons it. Its own 3 for large text is more than a printed card needs."""
_OVERLAP, _FAINT_SHARE = 0.12, 0.25


def is_apart(index: int, drawn: list[Drawn]) -> bool:
    """Return whether a text has its box to itself, on one plain ground that it stands out from."""
    own, box = drawn[index], drawn[index].compiled.reach
    assert box
    if own.compiled.meant:
        return True
    texts = (d.compiled.reach for d in drawn if d is not own and d.compiled.text)
    if any(spot.opacity < 1 for spot in own.spots) or any(r and meet(box, r) for r in texts):
        return False
    ground: Color | None = PAPER
    for n, other in ((n, other) for n, other in enumerate(drawn) if not other.compiled.text):
        for spot, bounds in zip(other.spots, other.bounds, strict=True):
            mark = spot.mark
            if not meet(box, bounds) or (
                isinstance(mark, Shape) and _encloses(spot, mark, box) and not mark.fill
            ):
                continue
            if n > index:
                return False
            plain = isinstance(mark, Shape) and spot.opacity == 1 and not mark.gradient
            ground = (
                to_rgb(mark.fill)
                if plain and isinstance(mark, Shape) and _encloses(spot, mark, box)
                else None
            )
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


def text_faults(index: int, drawn: list[Drawn]) -> Iterator[Fault]:
    own, later = drawn[index], drawn_later(index, drawn)
    for n, other in later:
        if other.compiled.text and _overprint(own, other):
            yield Fault("text-over-text", n, index)
    over = spots_around(own, [(n, other) for n, other in later if not other.compiled.text])
    for glyph in own.glyphs if over else ():
        covers = [by for p in PROBES if (by := cover_at(glyph.point(*p), over)) is not None]
        if len(covers) > len(PROBES) / 2 and max(glyph.box[2:]) > 0.8:
            yield Fault("hidden-text", index, covers[0])
            return
    under = [spot for _, spot in spots_around(own, list(enumerate(drawn[: index + 1])))]
    letters = [glyph for glyph in own.glyphs if isinstance(glyph.spot.mark, TextRun)]
    letters = letters[:: len(letters) // 16 + 1]
    if sum(_is_faint(glyph, under, over) for glyph in letters) > _FAINT_SHARE * len(letters):
        yield Fault("faint-text", index)
    else:
        yield from lost_icons(index, drawn)


def _overprint(first: Drawn, second: Drawn) -> bool:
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
