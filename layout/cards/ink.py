"""Convert marks to greyscale or to low ink. Suits can still be told apart by their shapes."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Literal

from components.art.pictures import Image
from components.art.vectors import CURRENT, Vector
from components.model.design.colors import BLACK, WHITE, from_rgb, lightness, tinted
from layout.marks import Face, Icon, Layer, Mark, Picture, Placed, Rect, Shape, TextRun, Turned

Ink = Literal["color", "low", "gray"]

_LIGHT = 0.7
_LINES = 0.45
_STRENGTHS = ((12, 0.16), (4.5, 0.6))
"""Pairs of (millimetres, strength): in low ink, a larger picture is printed at that strength."""

_Cleared = list[tuple[Rect, str]]
"""The areas that lost a dark background, each with the colour for the light marks on it."""


class InkConverter:
    def __init__(self, ink: Ink) -> None:
        self.ink = ink
        self._faces: dict[Face, Face] = {}
        self._vectors: dict[tuple[Vector, float], Vector] = {}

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
                inner = [(box.turned(-mark.angle, mark.about), color) for box, color in cleared]
                marks = self.marks(mark.marks, inner)
                cleared += [(b.turned(mark.angle, mark.about), c) for b, c in inner[len(cleared) :]]
                return mark._replace(marks=marks)
            case Layer():
                return mark._replace(marks=self.marks(mark.marks, cleared))
            case Shape() if mark.any_ink:
                return mark
            case Shape() if low:
                return _recolored(_outlined(mark, cleared), lambda _: WHITE)
            case Shape():
                return _recolored(mark, _gray)._replace(
                    fill=_gray(mark.fill), stroke=_gray(mark.stroke)
                )
            case TextRun():
                return _low_ink_text(mark, cleared) if low else _gray_text(mark)
            case Icon():
                strength = self._strength(mark.box)
                color = (
                    _visible(mark.color, mark.box.centered(0, 0), cleared) if low else mark.color
                )
                return Icon(
                    self._vector(mark.icon, strength), mark.box, self._paint(color, strength)
                )
            case Picture():
                strength = self._strength(mark.window)
                cleared += [(mark.window, BLACK)] * (strength < 1)
                if isinstance(mark.image, Image):
                    return mark._replace(image=mark.image._replace(gray=not low, strength=strength))
                return mark._replace(image=self._vector(mark.image, strength))

    def _strength(self, box: Rect) -> float:
        side = max(box.width, box.height) if self.ink == "low" else 0
        return next((strength for least, strength in _STRENGTHS if side > least), 1)

    def _paint(self, color: str, strength: float) -> str:
        if color in ("", CURRENT):
            return color
        return _gray(color) if self.ink == "gray" else tinted(color, strength)

    def _vector(self, icon: Vector, strength: float) -> Vector:
        if (icon, strength) not in self._vectors:
            outlines = tuple(
                part._replace(
                    fill=self._paint(part.fill, strength), stroke=self._paint(part.stroke, strength)
                )
                for part in icon.outlines
            )
            self._vectors[icon, strength] = replace(
                icon, color=self._paint(icon.color, strength), outlines=outlines
            )
        return self._vectors[icon, strength]


def _gray(color: str) -> str:
    return color and from_rgb(*[lightness(color)] * 3)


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
    return next((dark for box, dark in reversed(cleared) if box.contains(spot)), color)


def _outlined(shape: Shape, cleared: _Cleared) -> Shape:
    """Convert a shape to low ink.

    A background becomes white, so that it still hides what is under it. A dark one keeps an
    outline.
    """
    stroke, fill = _visible(shape.stroke, shape.box.centered(0, 0), cleared), shape.fill
    if fill and min(shape.box.width, shape.box.height) > 2:
        if lightness(fill) < _LIGHT:
            cleared.append((shape.box, fill))
            stroke = stroke or fill
        fill = WHITE
    stroke = stroke if shape.kind == "line" else stroke and tinted(stroke, _LINES)
    return shape._replace(
        fill=fill, stroke=stroke, line=min(shape.line, 0.3 if shape.kind == "line" else 0.2)
    )


def _gray_text(run: TextRun) -> TextRun:
    if run.effects.outline or run.font.has_color:
        effects = run.effects._replace(outline=_gray(run.effects.outline), gray=True)
        run = run._replace(effects=effects)
    return run._replace(color=_gray(run.color))


def _low_ink_text(run: TextRun, cleared: _Cleared) -> TextRun:
    """Darken light text that has lost its background. An outline keeps it readable as it is."""
    spot = Rect(run.x + 0.3, run.y - 0.3, 0, 0)
    return run if run.effects.outline else run._replace(color=_visible(run.color, spot, cleared))
