"""Generate an abstract emblem, for a card whose words name nothing that has an icon.

A sigil is a rosette: a frame, a ring of petals with accents between them, and a heart.
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache
from random import Random
from zlib import crc32

from components.art.vectors import Outline, Vector
from components.emblems.figures import around, circle, dot, filled, ring_of, stroked, whole
from components.model.design.colors import BLACK
from components.shapes.paths import Contour, Segment

_SIDE, _MIDDLE, _RADIUS = 1000, 500, 470

_PETALS: dict[str, tuple[Segment, ...]] = {
    # Each point is (sideways, outward). Both run from 0 to 1, and the petal starts at (0, 0).
    "leaf": ((0.9, 0.3, 1.2, 0.62, 0, 1), (-1.2, 0.62, -0.9, 0.3, 0, 0)),
    "kite": ((0.8, 0.42), (0, 1), (-0.8, 0.42)),
    "drop": ((0.6, 0.3, 1.9, 0.98, 0, 1), (-1.9, 0.98, -0.6, 0.3, 0, 0)),
    "blade": ((1.7, 0.25, 1.5, 0.8, -0.5, 1), (0.3, 0.7, 0.1, 0.35, 0, 0)),
    "flame": ((1.9, 0.45, 0.1, 0.6, 0, 1), (-0.1, 0.6, -1.9, 0.45, 0, 0)),
    "fan": ((0.25, 0), (1.05, 0.88), (0.4, 1.0, -0.4, 1.0, -1.05, 0.88), (-0.25, 0)),
    "gem": ((0.85, 0.7), (0, 1), (-0.85, 0.7)),
    "heart": ((1.9, 0.65, 0.9, 1.2, 0, 0.85), (-0.9, 1.2, -1.9, 0.65, 0, 0)),
}
_WIDE_TIPS = ("drop", "blade", "fan", "gem", "heart")
"""The petals that leave no room for an accent between them."""


@lru_cache(maxsize=1024)
def sigil(seed: str) -> Vector:
    chance = Random(crc32(f"sigil {seed}".encode(errors="replace")))
    # Never four, since several crosses are the badges of armies and parties.
    count = chance.choice((5, 6, 6, 7, 8, 9))
    frame, reach = chance.choice(_FRAMES)(count)
    petal = chance.choice(list(_PETALS))
    start = reach * chance.choice((0.26, 0.36))

    outlines = [*frame, _petals(petal, count, start, reach), _heart(chance, count, start * 0.72)]
    if petal not in _WIDE_TIPS:
        outlines.append(_accents(chance, count, reach))
    return Vector(_SIDE, _SIDE, BLACK, tuple(outlines), is_whole=True)


@cache
def _petals(petal: str, count: int, start: float, end: float) -> Outline:
    return filled(_petal(_PETALS[petal], n / count, start, end, count) for n in range(count))


def _petal(
    steps: tuple[Segment, ...], turn: float, start: float, end: float, count: int
) -> Contour:
    sin, cos = math.sin(math.tau * turn), math.cos(math.tau * turn)
    breadth = end * 1.55 / count
    contour = []
    for step in ((0, 0), *steps):
        numbers: list[float] = []
        for sideways, outward in zip(step[::2], step[1::2], strict=True):
            x, y = sideways * breadth, start + outward * (end - start)
            numbers += (_MIDDLE + x * cos + y * sin, _MIDDLE + x * sin - y * cos)
        contour.append(whole(*numbers))
    return tuple(contour)


def _heart(chance: Random, count: int, radius: float) -> Outline:
    disc = circle(_MIDDLE, _MIDDLE, radius)
    eye = circle(_MIDDLE, _MIDDLE, radius * 0.5)
    gem = ring_of(_MIDDLE, _MIDDLE, [radius * 1.1] * count, 0.5 / count)
    return filled(chance.choice(([disc], [disc, eye], [gem], [gem, eye])), holes=True)


def _accents(chance: Random, count: int, reach: float) -> Outline:
    turns = [(n + 0.5) / count for n in range(count)]
    spots = [around(_MIDDLE, _MIDDLE, reach * 0.85, turn) for turn in turns]
    if chance.random() < 0.5:
        return stroked([dot(x, y) for x, y in spots], reach * 0.15)
    radii = [reach * 0.13, reach * 0.07] * 2
    return filled(ring_of(x, y, radii, turn) for (x, y), turn in zip(spots, turns, strict=True))


_Frame = tuple[list[Outline], float]
"""A frame's outlines, and how far the petals inside it may reach."""


def _no_frame(count: int) -> _Frame:
    return [], _RADIUS


@cache
def _ring(count: int) -> _Frame:
    return [stroked([circle(_MIDDLE, _MIDDLE, _RADIUS - 20)], 40)], 390


@cache
def _double_ring(count: int) -> _Frame:
    outer, inner = (circle(_MIDDLE, _MIDDLE, radius) for radius in (_RADIUS - 16, 408))
    return [stroked([outer], 32), stroked([inner], 12)], 368


@cache
def _beads(count: int) -> _Frame:
    beads = count * (24 // count)
    spots = (around(_MIDDLE, _MIDDLE, _RADIUS - 28, n / beads) for n in range(beads))
    return [stroked([dot(x, y) for x, y in spots], 56)], 375


@cache
def _sunburst(count: int) -> _Frame:
    teeth = ring_of(_MIDDLE, _MIDDLE, [_RADIUS + 20.0, 415] * count * (20 // count))
    return [filled([teeth, circle(_MIDDLE, _MIDDLE, 385)], holes=True)], 345


@cache
def _polygon(count: int) -> _Frame:
    sides = count if count > 5 else 2 * count
    corners = ring_of(_MIDDLE, _MIDDLE, [_RADIUS - 5.0] * sides)
    return [stroked([corners], 38)], 362


_FRAMES: tuple[Callable[[int], _Frame], ...] = (
    *(_no_frame, _no_frame, _ring, _double_ring),
    *(_beads, _sunburst, _polygon),
)
