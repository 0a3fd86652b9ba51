"""Paint the ground of an emblem that has no scene: light that spreads from behind it."""

from collections.abc import Callable
from colorsys import hls_to_rgb, rgb_to_hls
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from components.art.vectors import Outline, Vector
from components.emblems.figures import around, circle, dot, ring_of, through, whole
from components.emblems.scenery.parts import light, light_lines
from components.model.design.colors import WHITE, from_rgb, to_rgb

SIDE, EMBLEM_SIDE = 4000, 1000
"""Of the drawing, and of the emblem that it is made to surround."""
_MIDDLE = SIDE // 2
_REACH = 3000
_TURNS = (-0.05, 0, 0.05)
"""Round the colour wheel, so that neighbours of one colour differ a little."""
_DAY, _NIGHT = (0.95, 0.76, 0.52), (0.62, 0.34, 0.15)
"""The lightness in the middle, halfway out and at the edge."""
_BRIGHT_HUES = (0.14, 0.5, 0.9, 1.14)
"""Light looks natural where it drifts towards yellow, cyan or pink."""

_SPARKS = ((760, 0.19, 52), (900, 0.29, 34), (700, 0.68, 28), (1150, 0.77, 44), (830, 0.83, 40))
"""The distance of each from the middle, its direction and its size."""


class Glow(NamedTuple):
    pattern: Vector
    """It is white and see-through, so that cards of every colour share it in the PDF."""
    colors: tuple[str, ...]
    """Those of the gradient under it, from the middle outward."""


def glow(seed: str, color: str, is_night: bool) -> Glow:
    turn, form = divmod(crc32(f"glow {seed}".encode(errors="replace")) >> 8, len(_FORMS))
    return Glow(_pattern(form), _colors(color, _TURNS[turn % len(_TURNS)], is_night))


@lru_cache(maxsize=512)
def _colors(color: str, turn: float, is_night: bool) -> tuple[str, ...]:
    hue, _, saturation = rgb_to_hls(*to_rgb(color))
    hue = (hue + turn) % 1
    drift = min((bright - hue for bright in _BRIGHT_HUES), key=abs)
    colors = []
    levels = _NIGHT if is_night else _DAY
    for level, share, most in zip(levels, (0.9, 0.45, 0), (0.95, 0.75, 0.52), strict=True):
        rgb = hls_to_rgb((hue + drift * share) % 1, level, min(saturation * 1.5, most))
        colors.append(from_rgb(*rgb))
    return tuple(colors)


@cache
def _pattern(form: int) -> Vector:
    return Vector(SIDE, SIDE, WHITE, (*_FORMS[form](), _sparks(form)), is_whole=True)


def _at(radius: float, turn: float) -> tuple[float, float]:
    return around(_MIDDLE, _MIDDLE, radius, turn)


def _wedges(count: int, breadth: float, opacity: float) -> Outline:
    """`breadth` is the share of the circle that they take."""
    wedges = []
    for n in range(count):
        ends = [_at(_REACH, (n + side * breadth / 2) / count) for side in (-1, 1)]
        wedges.append(through([(_MIDDLE, _MIDDLE), *ends]))
    return light(wedges, opacity)


def _sparks(form: int) -> Outline:
    sparks = []
    for radius, place, size in _SPARKS:
        turn = place + (form % 3 - 1) * 0.012
        sparks.append(ring_of(*_at(radius, turn if form % 2 else -turn), [size, size * 0.28] * 4))
    return light(sparks, 0.9)


def _sunburst() -> list[Outline]:
    return [_wedges(14, 0.5, 0.24)]


def _halo() -> list[Outline]:
    return [_wedges(32, 0.3, 0.22), light([circle(_MIDDLE, _MIDDLE, 600)], 0.25)]


def _ripples() -> list[Outline]:
    return [light([circle(_MIDDLE, _MIDDLE, radius)], 0.13) for radius in (1180, 950, 750, 580)]


def _burst() -> list[Outline]:
    stars = (ring_of(_MIDDLE, _MIDDLE, [tip, tip * 0.66] * 12, tip / 7200) for tip in (1200, 900))
    return [light([star], 0.2) for star in stars]


def _spiral(turn: float) -> list[tuple[float, float]]:
    return [_at(_REACH * out, turn + out * 0.22) for out in (0.25, 0.6, 1)]


def _swirl() -> list[Outline]:
    blades = []
    for n in range(12):
        near, far = _spiral(n / 12), _spiral((n + 0.5) / 12)
        outward = whole(*near[0], *near[1], *near[2])
        inward = whole(*far[1], *far[0], _MIDDLE, _MIDDLE)
        blades.append(((_MIDDLE, _MIDDLE), outward, whole(*far[2]), inward))
    return [light(blades, 0.22)]


def _orbits() -> list[Outline]:
    rings = [circle(_MIDDLE, _MIDDLE, radius) for radius in (590, 800, 1080, 1450)]
    beads = [dot(*_at(690, n / 36)) for n in range(36)]
    return [_wedges(8, 0.5, 0.14), light_lines(rings, 12, 0.4), light_lines(beads, 24, 0.5)]


_FORMS: tuple[Callable[[], list[Outline]], ...] = (
    *(_sunburst, _halo, _ripples),
    *(_burst, _swirl, _orbits),
)
