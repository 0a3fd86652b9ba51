"""Print a card's id where the designer's text leaves room for it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial

from components.model.design.colors import WHITE, lightness
from components.model.game import Card
from components.shapes import regions
from components.shapes.paths import Contours, bounds
from layout.elements.drawing import Trail
from layout.elements.scaling import Scaling
from layout.marks import Layer, Mark, Picture, Rect, Shape, TextRun
from layout.proof.box_tree import meet
from layout.proof.drawn import Drawn
from layout.text.markup.parser import escape
from layout.text.style import TextStyle
from layout.text.typesetter import Typesetter

_ID_WIDTH, _ID_HEIGHT = 16, 1.8
ID_STYLE = TextStyle(5, 3, color="#555555", align="center", valign="bottom")
_LABEL = 0.35
_LARGE_ICON = 15
"""An icon of this height is art, which an id may lie on."""


def id_marks(
    card: Card,
    scaling: Scaling,
    under: list[Mark],
    trail: Trail,
    typesetter: Typesetter,
    tiles: Sequence[Rect] = (),
    writing: str | None = None,
) -> list[Mark]:
    """Draw the id at the foot of the safe area, or else in the nearest place that is free.

    It gets a white label if it would be hard to read on what is under it. `tiles` are the scan marks'.
    `writing` is the deck's, if its template has `tidy`.
    """
    box = id_box(scaling)
    style = _id_style(writing)
    fit = partial(typesetter.fit, escape(card.id), style=style, place=card.place)
    fitted = fit(box)
    if is_taken(fitted.extent, trail, tiles):
        others = map(fit, places_for(box, fitted.extent, scaling))
        fitted = next(
            (other for other in others if not is_taken(other.extent, trail, tiles)), fitted
        )
    marks, extent = fitted
    if not is_busy(under, extent.centered(0, 0)):
        return marks
    return [Shape("rect", extent.grown(_LABEL), WHITE, radius=0.8), *marks]


@lru_cache(maxsize=8)
def _id_style(writing: str | None) -> TextStyle:
    return ID_STYLE if writing is None else ID_STYLE._replace(tidy=True, writing=writing)


def is_taken(extent: Rect, trail: Trail, tiles: Sequence[Rect]) -> bool:
    for compiled, marks in trail:
        if compiled.reach and meet(compiled.reach, extent) and not compiled.meant:
            drawn = Drawn(compiled, marks)
            for glyph in drawn.glyphs if drawn.touches(extent) else ():
                is_art = not compiled.text and glyph.box.height >= _LARGE_ICON
                if not is_art and meet(glyph.spot.on_face(glyph.box), extent):
                    return True
    return any(meet(tile, extent.grown(_LABEL)) for tile in tiles)


def places_for(box: Rect, extent: Rect, scaling: Scaling) -> Iterator[Rect]:
    """Try the ends of the foot, then the head, and then every line between them from the foot up."""
    safe = scaling.card.grown(-scaling.safe)
    tops = [box.y, safe.y, *(box.y - step for step in range(1, int(box.y - safe.y)))]
    for top in tops:
        for left in (extent.x, safe.right - extent.width - 0.05, safe.x):
            room = Rect(left, top, extent.width + 0.02, _ID_HEIGHT)
            if scaling.is_safe(room):
                yield room


@lru_cache(maxsize=8)
def id_box(scaling: Scaling) -> Rect:
    safe = scaling.card.grown(-scaling.safe)
    if not scaling.die.is_plain:
        return _lowest_strip(scaling.die.around(scaling.card, -scaling.safe)) or safe
    if scaling.die.kind == "round":
        safe = safe.centered(safe.width * 0.6, safe.height * 0.8)
    return Rect(safe.x, safe.bottom - _ID_HEIGHT, safe.width, _ID_HEIGHT)


def _lowest_strip(safe: Contours) -> Rect | None:
    """Find the lowest place in an outline that is wide enough for an id."""
    if not safe:
        return None
    whole = Rect(*bounds(safe))
    wanted = min(_ID_WIDTH, regions.largest_rectangle(safe)[2] - 0.1)
    for step in range(int(whole.height * 2)):
        top = whole.bottom - _ID_HEIGHT - 0.05 - step / 2
        left, right = regions.widest_span(safe, top, top + _ID_HEIGHT)
        if right - left >= wanted:
            return Rect(left, top, right - left, _ID_HEIGHT)
    return None


def is_busy(marks: Sequence[Mark], spot: Rect) -> bool:
    """Return whether a picture or a dark ground lies at a spot."""
    for mark in reversed(marks):
        if isinstance(mark, TextRun):  # as most are
            continue
        if isinstance(mark, Layer) and mark.opacity > 0.3 and is_busy(mark.marks, spot):
            return True
        if isinstance(mark, Picture) and (mark.part_of or mark.window).contains(spot):
            return True
        if isinstance(mark, Shape) and mark.fill and mark.box.contains(spot):
            colors = [stop.color for stop in mark.gradient.stops] if mark.gradient else [mark.fill]
            return min(map(lightness, colors)) < 0.7
    return False
