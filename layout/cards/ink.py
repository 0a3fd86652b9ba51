"""Convert marks to greyscale or to low ink. Suits can still be told apart by their shapes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Literal

from components.art.pictures import Image
from components.art.vectors import CURRENT, Vector
from components.model.design.colors import (
    BLACK,
    WHITE,
    from_rgb,
    lightness,
    luminance,
    tinted,
    to_rgb,
)
from layout.fonts.swatches import has_swatch
from layout.marks import Face, Icon, Layer, Mark, Picture, Placed, Rect, Shape, TextRun, Turned
from layout.proof.coverage import colors_of

Ink = Literal["color", "low", "gray"]

_LIGHT = 0.7
_LINES = 0.45
_STRENGTHS = ((12, 0.16), (4.5, 0.6))
"""Pairs of (millimetres, strength): in low ink, a larger picture is printed at that strength."""

_Cleared = list[tuple[Rect, str]]
"""The areas that lost a dark background, each with the colour for the light marks on it.

A blank colour marks a part of one that is dark again.
"""


class InkConverter:
    def __init__(self, ink: Ink) -> None:
        self.ink = ink
        self._faces: dict[Face, Face] = {}
        self._vectors: dict[tuple[Vector, float, str], Vector] = {}

    def face(self, face: Face) -> Face:
        if self.ink == "color":
            return face
        if face not in self._faces:
            self._faces[face] = replace(face, marks=self.marks(face.marks))
        return self._faces[face]

    def marks(self, marks: Iterable[Mark], cleared: _Cleared | None = None) -> tuple[Mark, ...]:
        if self.ink == "color":
            return tuple(marks)
        cleared = [] if cleared is None else cleared
        return tuple(self._mark(mark, cleared) for mark in marks)

    def _mark(self, mark: Mark, cleared: _Cleared) -> Mark:
        low = self.ink == "low"
        match mark:
            case Placed():
                return mark._replace(face=self.face(mark.face))
            case Turned():
                return self._turned(mark, cleared)
            case Layer():
                return self._layer(mark, cleared)
            case Shape():
                return self._shape(mark, cleared)
            case TextRun():
                return _low_ink_text(mark, cleared) if low else _gray_text(mark)
            case Icon():
                return self._icon(mark, cleared)
            case Picture():
                return self._picture(mark, cleared)

    def _layer(self, mark: Layer, cleared: _Cleared) -> Layer:
        """Low ink leaves out shadows. A mask is not printed, so it stays as it is."""
        shadow = mark.shadow if self.ink == "gray" else None
        if shadow:
            shadow = shadow._replace(color=_gray(shadow.color))
        return mark._replace(marks=self.marks(mark.marks, cleared), shadow=shadow)

    def _turned(self, mark: Turned, cleared: _Cleared) -> Turned:
        """Turn the cleared areas back for the marks inside, and turn those that they clear."""
        inner = [(box.turned(-mark.angle, mark.about), color) for box, color in cleared]
        marks = self.marks(mark.marks, inner)
        added = inner[len(cleared) :]
        cleared += [(box.turned(mark.angle, mark.about), color) for box, color in added]
        return mark._replace(marks=marks)

    def _shape(self, mark: Shape, cleared: _Cleared) -> Shape:
        if mark.any_ink:
            return mark
        if self.ink == "low":
            return _recolored(_outlined(mark, cleared), lambda _: WHITE)
        return _recolored(mark, _gray)._replace(fill=_gray(mark.fill), stroke=_gray(mark.stroke))

    def _icon(self, mark: Icon, cleared: _Cleared) -> Icon:
        if self.ink == "low" and mark.icon.is_inked:
            return Icon(_uncolored(mark.icon), mark.box, WHITE)
        strength = self._strength(mark.box)
        color = _visible(mark.color, mark.box.centered(0, 0), cleared)
        icon = self._vector(mark.icon, strength, _lost_ground(mark, cleared))
        if strength < 0.5:
            cleared.append((mark.box, BLACK))
        elif cleared and mark.color and lightness(mark.color) < _LIGHT:
            cleared.append((mark.box, ""))  # a light sign on a dark badge must stay light
        return Icon(icon, mark.box, self._paint(color, strength))

    def _picture(self, mark: Picture, cleared: _Cleared) -> Mark:
        """A light raster can't be darkened, so it keeps a patch of the ground that it had."""
        whole = mark.part_of or mark.window  # all tiles or slices must come out alike
        strength = self._strength(whole)
        dark = "" if mark.part_of else _lost_ground(mark, cleared)
        if strength < 1 and cleared[-1:] != [(whole, BLACK)]:
            cleared.append((whole, BLACK))
        if not isinstance(mark.image, Image):
            return mark._replace(image=self._vector(mark.image, strength, dark))
        shown = mark._replace(image=mark.image._replace(gray=self.ink == "gray", strength=strength))
        return Layer((Shape("rect", mark.window, tinted(dark, strength)), shown)) if dark else shown

    def _strength(self, box: Rect) -> float:
        side = max(box.width, box.height) if self.ink == "low" else 0
        return next((strength for least, strength in _STRENGTHS if side > least), 1)

    def _paint(self, color: str, strength: float) -> str:
        if color in ("", CURRENT):
            return color
        return _gray(color) if self.ink == "gray" else tinted(color, strength)

    def _vector(self, icon: Vector, strength: float, instead: str) -> Vector:
        """`instead` replaces all its colours."""

        def paint(color: str) -> str:
            return self._paint(color if color in ("", CURRENT) else instead or color, strength)

        key = (icon, strength, instead)
        if key not in self._vectors:
            outlines = (
                o._replace(fill=paint(o.fill), stroke=paint(o.stroke)) for o in icon.outlines
            )
            self._vectors[key] = replace(icon, color=paint(icon.color), outlines=tuple(outlines))
        return self._vectors[key]


@lru_cache(maxsize=1024)
def _uncolored(icon: Vector) -> Vector:
    """Keep only the lines, as in a colouring book."""
    outlines = (
        o._replace(fill=o.fill and WHITE, stroke=o.stroke and tinted(BLACK, _LINES))
        for o in icon.outlines
    )
    return replace(icon, outlines=tuple(outlines))


def _gray(color: str) -> str:
    """Keep the luminance, and so every contrast that the proof has passed."""
    light = luminance(to_rgb(color or BLACK))
    level = 12.92 * light if light < 0.0031 else 1.055 * light ** (1 / 2.4) - 0.055
    return color and from_rgb(level, level, level)


def _recolored(shape: Shape, convert: Callable[[str], str]) -> Shape:
    """Convert a gradient's colours. Where they all become one, the plain fill serves."""
    if not shape.gradient:
        return shape
    stops = tuple(stop._replace(color=convert(stop.color)) for stop in shape.gradient.stops)
    plain = len({stop.color for stop in stops}) == 1 and all(stop.opacity == 1 for stop in stops)
    return shape._replace(gradient=None if plain else shape.gradient._replace(stops=stops))


def _visible(color: str, spot: Rect, cleared: _Cleared) -> str:
    if not color or lightness(color) < _LIGHT:
        return color
    return next((dark for box, dark in reversed(cleared) if box.contains(spot)), "") or color


def _lost_ground(mark: Icon | Picture, cleared: _Cleared) -> str:
    """Return the dark ground that was behind a picture whose colours are all light, or blank."""
    spot = (mark.box if isinstance(mark, Icon) else mark.window).centered(0, 0)
    dark = _visible(WHITE, spot, cleared)
    if dark == WHITE:
        return ""
    colors = colors_of(mark)
    return dark if colors and all(lightness(color) >= _LIGHT for color in colors) else ""


def _outlined(shape: Shape, cleared: _Cleared) -> Shape:
    """Convert a shape to low ink.

    A background becomes white, so that it still hides what is under it. A dark one keeps an
    outline, and so does a light one that lay on it. A small dark shape keeps its fill or a tint,
    which tells it from an empty one.
    """
    center, fill = shape.box.centered(0, 0), shape.fill
    stroke = _visible(shape.stroke, center, cleared)
    lost_ground = _visible(fill, center, cleared)
    if lost_ground != fill and not shape.gradient:
        stroke = stroke or lost_ground
    is_dark = bool(fill) and lightness(fill) < _LIGHT
    side = max(shape.box.width, shape.box.height)
    is_pip = is_dark and not shape.gradient and side <= _STRENGTHS[-1][0]
    if is_pip:
        cleared.append((shape.box, ""))
    elif fill and min(shape.box.width, shape.box.height) > 2:
        if is_dark:
            cleared.append((shape.box, fill))
            stroke = stroke or fill
        largest_tinted, tint = _STRENGTHS[0]
        fill = tinted(fill, tint) if is_dark and side <= largest_tinted else WHITE
    if shape.kind == "line":
        return shape._replace(fill=fill, stroke=stroke, line=min(shape.line, 0.3))
    stroke = tinted(stroke, _LINES) if stroke else ""
    return shape._replace(fill=fill, stroke=stroke, line=min(shape.line, 0.2))


def _gray_text(run: TextRun) -> TextRun:
    if run.effects.outline or run.font.has_color or has_swatch(run.text):
        effects = run.effects._replace(outline=_gray(run.effects.outline), gray=True)
        run = run._replace(effects=effects)
    return run._replace(color=_gray(run.color))


def _low_ink_text(run: TextRun, cleared: _Cleared) -> TextRun:
    """Darken light text that has lost its background. An outline keeps it readable as it is."""
    spot = Rect(run.x + 0.3, run.y - 0.3, 0, 0)
    return run if run.effects.outline else run._replace(color=_visible(run.color, spot, cleared))
