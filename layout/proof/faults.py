"""Find the texts and icons of a face that are overprinted, hidden, faint or cut."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from typing import Literal, NamedTuple

from components.model.design.colors import BLACK, luminance, to_rgb
from components.model.design.templates import IconElement
from components.shapes.paths import Point
from layout.elements.drawing import CompiledElement, Trail
from layout.marks import Face, Icon, Layer, Mark, Picture, Rect, Shape, TextRun, Turned, cut_shape
from layout.proof.coverage import (
    Color,
    Spot,
    colors_of,
    glyph_boxes,
    inside,
    mixed,
    outlines_of,
    spots,
)

Code = Literal[
    "text-over-text", "hidden-text", "faint-text", "hidden-icon", "faint-icon", "cut-icon"
]

LEAST_CONTRAST = 1.8
"""As WCAG reckons it. Its own 3 for large text is more than a printed card needs."""
_OPAQUE, _OVERLAP, _FAINT_SHARE, _HIDDEN_SHARE, _SLIVER = 0.8, 0.12, 0.25, 0.6, 0.25
_SAME_SHADE, _WATERMARK = 1.25, 12
_PROBES = ((0.5, 0.5), (0.25, 0.25), (0.75, 0.25), (0.25, 0.75), (0.75, 0.75))
_PAPER: Color = (1.0, 1.0, 1.0)
_MOST_CACHED = 2048


class Fault(NamedTuple):
    code: Code
    element: int
    """Its index in the trail."""
    other: int | None = None


class Glyph(NamedTuple):
    spot: Spot
    box: Rect

    def point(self, across: float, down: float) -> Point:
        x, y, width, height = self.box
        return self.spot.point_on_face((x + across * width, y + down * height))


class Drawn:
    """What one element drew."""

    def __init__(self, compiled: CompiledElement, marks: Sequence[Mark]) -> None:
        self.compiled, self.marks, self.spots = compiled, marks, list(spots(marks))
        self.bounds = [spot.bounds for spot in self.spots]

    @cached_property
    def glyphs(self) -> list[Glyph]:
        """A text's letters and inline icons, or an icon element's icons."""
        found = []
        for spot in self.spots if self.compiled.text or self.is_icon else ():
            if isinstance(mark := spot.mark, TextRun):
                found += [
                    Glyph(spot, box) for box in glyph_boxes(mark) if not mark.effects.outline_only
                ]
            elif not isinstance(mark, Shape):
                found.append(Glyph(spot, mark.box))
        return found

    @property
    def is_icon(self) -> bool:
        return isinstance(self.compiled.element, IconElement)

    def touches(self, box: Rect) -> bool:
        return any(meet(box, own) for own in self.bounds)


def meet(a: Rect, b: Rect) -> bool:
    """Return whether two boxes overlap. To touch is not enough."""
    (x, y, width, height), (u, v, across, down) = a, b
    return u - width + 0.01 < x < u + across - 0.01 and v - height + 0.01 < y < v + down - 0.01


class _Layout:
    """The faults that cards with the same grounds and boxes share, and the texts that are in doubt."""

    def __init__(self, trail: Trail, face: Face) -> None:
        self._drawn = drawn = [Drawn(*entry) for entry in trail]
        self._icons = [
            f for n, own in enumerate(drawn) if own.is_icon for f in _icon(n, drawn, face)
        ]
        texts = {n: own.compiled.reach for n, own in enumerate(drawn) if own.compiled.text}
        self._doubtful = {
            n: [m for m, other in texts.items() if m == n or (box and other and meet(box, other))]
            for n, box in texts.items()
            if not _is_apart(n, drawn)
        }
        self._judged: dict[object, tuple[list[Drawn], list[Fault]]] = {}
        """By the ids of the marks, which the `Drawn` keep in use."""

    def faults(self, trail: Trail) -> list[Fault]:
        found = self._icons
        for index, near in self._doubtful.items():
            key = (index, *[id(trail[n][1]) for n in near])
            if key not in self._judged:
                if len(self._judged) > _MOST_CACHED:
                    self._judged.clear()
                drawn = self._drawn.copy()
                for n, own in enumerate(drawn):
                    if own.compiled.text:
                        drawn[n] = Drawn(own.compiled, trail[n][1] if n in near else ())
                self._judged[key] = drawn, list(_text(index, drawn))
            found = found + self._judged[key][1]
        return found


class Proofer:
    """Most cards differ by their words alone, so each layout is looked at once."""

    def __init__(self) -> None:
        self._layouts: dict[object, _Layout] = {}

    def faults(self, trail: Trail, face: Face) -> list[Fault]:
        key = tuple([_likeness(compiled, marks) for compiled, marks in trail])
        if key not in self._layouts:
            if len(self._layouts) > _MOST_CACHED:
                self._layouts.clear()
            self._layouts[key] = _Layout(trail, face)
        return self._layouts[key].faults(trail)


def _likeness(compiled: CompiledElement, marks: Sequence[Mark]) -> object:
    """Return a key that is equal on cards where an element differs by its words alone."""
    while isinstance(first := marks[0], Turned | Layer) and first.marks:
        marks = first.marks
    if compiled.text:
        return id(compiled), frozenset([getattr(m, "color", "") for m in marks])
    return id(compiled), id(first)


def _is_apart(index: int, drawn: list[Drawn]) -> bool:
    """Return whether a text has its box to itself, on one plain ground that it stands out from."""
    own, box = drawn[index], drawn[index].compiled.reach
    assert box
    if own.compiled.meant:
        return True
    texts = (d.compiled.reach for d in drawn if d is not own and d.compiled.text)
    if any(spot.opacity < 1 for spot in own.spots) or any(r and meet(box, r) for r in texts):
        return False
    ground: Color | None = _PAPER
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
    colors = {spot.mark.color for spot in own.spots if isinstance(spot.mark, TextRun | Icon)}
    return all(ground and _contrast(to_rgb(color), ground) >= LEAST_CONTRAST for color in colors)


@lru_cache(maxsize=4096)
def _encloses(spot: Spot, shape: Shape, box: Rect) -> bool:
    """Return whether a box lies inside a rectangle or an ellipse, clear of its line."""
    inner = shape.grown(-shape.line / 2) if shape.stroke and shape.kind != "path" else shape
    within = spot._replace(mark=inner._replace(fill=BLACK, stroke="", gradient=None))
    corners = box.grown(-0.02).corners()
    return shape.kind in ("rect", "ellipse") and all(map(within.paint_at, corners))


@lru_cache(maxsize=4096)
def _contrast(first: Color, second: Color) -> float:
    return max(ratio := (luminance(first) + 0.05) / (luminance(second) + 0.05), 1 / ratio)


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


def _around(own: Drawn, others: list[tuple[int, Drawn]]) -> list[tuple[int, Spot]]:
    return [
        (n, spot)
        for n, other in others
        for spot, bounds in zip(other.spots, other.bounds, strict=True)
        if not isinstance(spot.mark, TextRun) and own.touches(bounds)
    ]


def _cover(point: Point, later: list[tuple[int, Spot]]) -> int | None:
    """Return the element that hides a point. A picture whose pixels aren't known hides nothing."""
    paints = ((n, spot.paint_at(point)) for n, spot in later)
    return next((n for n, p in paints if p and p.color and p.opacity >= _OPAQUE), None)


def _later(index: int, drawn: list[Drawn]) -> list[tuple[int, Drawn]]:
    return [(n, other) for n, other in enumerate(drawn) if n > index and not other.compiled.meant]


def _text(index: int, drawn: list[Drawn]) -> Iterator[Fault]:
    own, later = drawn[index], _later(index, drawn)
    for n, other in later:
        if other.compiled.text and _overprint(own, other):
            yield Fault("text-over-text", n, index)
    over = _around(own, [(n, other) for n, other in later if not other.compiled.text])
    for glyph in own.glyphs if over else ():
        covers = [by for p in _PROBES if (by := _cover(glyph.point(*p), over)) is not None]
        if len(covers) > len(_PROBES) / 2 and max(glyph.box[2:]) > 0.8:
            yield Fault("hidden-text", index, covers[0])
            return
    under = [spot for _, spot in _around(own, list(enumerate(drawn[: index + 1])))]
    letters = [glyph for glyph in own.glyphs if isinstance(glyph.spot.mark, TextRun)]
    letters = letters[:: len(letters) // 16 + 1]
    if sum(_is_faint(glyph, under, over) for glyph in letters) > _FAINT_SHARE * len(letters):
        yield Fault("faint-text", index)
    else:
        yield from _lost_icons(index, drawn)


def _behind(point: Point, under: list[Spot]) -> Color | None:
    """Return the colour at a point, or None if a picture there isn't known."""
    paints, behind = [], _PAPER
    for spot in reversed(under):
        if paint := spot.paint_at(point):
            paints.append(paint)
            if paint.opacity == 1:
                break
    for color, opacity in reversed(paints):
        if color is None:
            return None
        behind = mixed(behind, color, opacity)
    return behind


def _is_faint(glyph: Glyph, under: list[Spot], over: list[tuple[int, Spot]]) -> bool:
    run, point = glyph.spot.mark, glyph.point(0.5, 0.5)
    assert isinstance(run, TextRun)
    if not (behind := _behind(point, under)):
        return False
    inks = [
        mixed(behind, to_rgb(c), glyph.spot.opacity) for c in (run.color, run.effects.outline) if c
    ]
    shades = [behind, *inks]
    for paint in filter(None, (spot.paint_at(point) for _, spot in over)):
        if paint.color and paint.opacity < _OPAQUE:
            shades = [mixed(shade, paint.color, paint.opacity) for shade in shades]
    emoji = run.font.has_color
    return not emoji and all(
        _contrast(a, b) < LEAST_CONTRAST for a, b in product(shades, shades[1:])
    )


def _icon(index: int, drawn: list[Drawn], face: Face) -> Iterator[Fault]:
    own, card = drawn[index], Rect(0, 0, *face.size)
    if own.compiled.meant:
        return
    if face.die.kind != "rect" or not all(map(card.grown(-face.radius / 3).contains, own.bounds)):
        rounded = face.radius and cut_shape(face.die, card, face.radius).grown(_SLIVER).contours
        cut = rounded or face.die.around(card, _SLIVER)
        if not all(inside(cut, point) for glyph in own.glyphs for point in _edge(glyph)):
            yield Fault("cut-icon", index)
    yield from _lost_icons(index, drawn)
    over = _around(
        own, [(n, other) for n, other in _later(index, drawn) if not other.compiled.text]
    )
    for glyph in own.glyphs if over else ():
        if all(_cover(glyph.point(*p), over) is None for p in _PROBES):
            continue
        inked = _inked(glyph)
        covers = [n for point in inked if (n := _cover(point, over)) is not None]
        if len(covers) > _HIDDEN_SHARE * len(inked):
            yield Fault("hidden-icon", index, covers[0])
            return


def _lost_icons(index: int, drawn: list[Drawn]) -> Iterator[Fault]:
    """Find a small icon that has only the shade of its ground. A large one is a watermark."""
    own = drawn[index]
    icons = [
        g for g in own.glyphs if type(g.spot.mark) is not TextRun and max(g.box[2:]) <= _WATERMARK
    ]
    under = [spot for _, spot in _around(own, list(enumerate(drawn[: index + 1])))] if icons else []
    if any(_is_lost(icon, [spot for spot in under if spot is not icon.spot]) for icon in icons):
        yield Fault("faint-icon", index)


def _is_lost(icon: Glyph, under: list[Spot]) -> bool:
    mark = icon.spot.mark
    assert isinstance(mark, Icon | Picture)
    colors = [to_rgb(color) for color in colors_of(mark)]
    grounds = (_behind(icon.point(*probe), under) for probe in _PROBES)
    return bool(colors) and all(
        ground and _contrast(mixed(ground, color, icon.spot.opacity), ground) < _SAME_SHADE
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
