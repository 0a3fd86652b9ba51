"""Generate the backdrops that are landscapes. Each nearer layer is deeper, which gives them depth.

The middle of the sky stays clear for an emblem, and the tallest things stand at the sides.
"""

import math
from collections.abc import Callable
from random import Random

from components.art.vectors import Outline
from components.emblems.figures import circle, filled, stroked, through, wave
from components.model.design.colors import WHITE
from components.shapes.paths import Contour, Point

_FAR, _MIDWAY, _NEAR = 0.08, 0.13, 0.27
"""The opacities of the layers."""

Skyline = Callable[[Random, float, float, float], list[Point]]
"""Returns the outline of one thing, from the x and y of its foot and its height."""


def _land(ridge: list[Point], height: int, opacity: float) -> Outline:
    return filled([through([(ridge[0][0], height), *ridge, (ridge[-1][0], height)])], opacity)


def _sideways(x: float, width: int) -> float:
    """Return 0 in the middle, and 1 at either side."""
    return min(abs(2 * x / width - 1), 1)


def _range(chance: Random, width: int, height: int, level: float, rise: float) -> list[Point]:
    ridge: list[Point] = []
    x = -chance.uniform(60, 200)
    while not ridge or ridge[-1][0] < width:
        share = chance.uniform(0.7, 1) if len(ridge) % 4 == 1 else chance.uniform(0.2, 0.55)
        ridge.append((x, height * (level - rise * share * (0.35 + 0.65 * _sideways(x, width)))))
        x += chance.uniform(50, 120)
    return ridge


def _slope(chance: Random, width: int, height: int, level: float, opacity: float) -> Outline:
    length = chance.uniform(1300, 2200)
    start = -length * chance.random()
    ridge = wave(start, width, height * level, length, height * chance.uniform(0.03, 0.06))
    return filled([ridge + through([(ridge[-1][-2], height), (start, height)])], opacity)


def _sky(chance: Random, width: int, height: int) -> list[Outline]:
    """Return a white sun in its glow, and streaks of cloud."""
    discs = (
        circle(width / 2, height / 2, min(0.66 * width, height) * r) for r in (0.56, 0.44, 0.33)
    )
    sun = [filled([disc], glow) for disc, glow in zip(discs, (0.08, 0.13, 0.3), strict=True)]
    streaks: list[Contour] = []
    for side in (0.1, 0.9):
        x, y = width * side + chance.uniform(-70, 70), height * chance.uniform(0.1, 0.3)
        streaks.append(through([(x - 130, y), (x + 90, y)]))
        streaks.append(through([(x - 30, y + 34), (x + 160, y + 34)]))
    clouds = stroked(streaks, 20, _MIDWAY)._replace(stroke=WHITE)
    return [*(disc._replace(fill=WHITE) for disc in sun), clouds]


def _rows(chance: Random, width: int, height: int, thing: Skyline, gap: float) -> list[Outline]:
    """Return two rows of trees or buildings. The nearer has fewer and taller ones."""
    outlines = []
    for level, tallest, opacity in ((0.85, 0.3, _MIDWAY), (0.95, 0.52, _NEAR)):
        ground = height * level
        ridge: list[Point] = [(-200, ground)]
        x = chance.uniform(0, 50)
        while x < width + 60:
            tall = tallest * chance.uniform(0.65, 1) * (0.15 + 0.85 * _sideways(x, width) ** 2)
            tall *= min(height, 1.1 * width)
            ridge += thing(chance, x, ground, tall)
            x += max(tall * gap * chance.uniform(0.9, 1.3), 60)
        outlines.append(_land([*ridge, (width + 200, ground)], height, opacity))
    return outlines


def _mirrored(half: list[Point], x: float, y: float, tall: float) -> list[Point]:
    left = [(x - across * tall, y - up * tall) for across, up in half]
    return left + [(2 * x - across, up) for across, up in reversed(left)]


def _pine(_: Random, x: float, y: float, tall: float) -> list[Point]:
    half = [(0.03, 0), (0.03, 0.08), (0.24, 0.06), (0.1, 0.33), (0.18, 0.31), (0.06, 0.58)]
    return _mirrored([*half, (0.12, 0.56), (0, 1)], x, y, tall)


def _tower(chance: Random, x: float, y: float, tall: float) -> list[Point]:
    spire = [(0.11, 0.62), (0.15, 0.62), (0, 1)]
    turret = [(0.12, 0.5), (0.16, 0.55), (0.16, 0.7), (0.09, 0.7), (0.09, 0.64), (0.04, 0.64)]
    turret.append((0.04, 0.7))
    roof = [(0.24, 0.28), (0, 0.55)]
    top = chance.choice((spire, spire, turret, roof))
    return _mirrored([(0.22, 0), (0.22, 0.25), (top[0][0], 0.25), *top], x, y, tall)


def forest(chance: Random, width: int, height: int) -> list[Outline]:
    far = _land(_range(chance, width, height, 0.8, 0.45), height, _FAR)
    return [*_sky(chance, width, height), far, *_rows(chance, width, height, _pine, 0.36)]


def town(chance: Random, width: int, height: int) -> list[Outline]:
    far = _slope(chance, width, height, 0.68, _FAR)
    return [*_sky(chance, width, height), far, *_rows(chance, width, height, _tower, 0.55)]


def valley(chance: Random, width: int, height: int) -> list[Outline]:
    layers = ((0.8, 0.58, _FAR), (0.92, 0.48, _MIDWAY), (1.02, 0.36, _NEAR))
    ranges = [_land(_range(chance, width, height, *at), height, deep) for *at, deep in layers]
    return [*_sky(chance, width, height), *ranges]


def coast(chance: Random, width: int, height: int) -> list[Outline]:
    horizon = round(height * 0.76)
    cliffs = []
    for rise, clear, opacity in ((0.5, 0.2, _FAR), (0.36, 0.5, _NEAR)):
        ridge = []
        for x, y in _range(chance, width, height, 0.76, rise):
            above = math.sqrt(max(_sideways(x, width) - clear, 0) / (1 - clear))
            ridge.append((x, horizon - (horizon - y) * above))
        cliffs.append(_land(ridge, horizon, opacity))
    ripples = []
    for _ in range(14):
        x, y = chance.uniform(0, width), chance.uniform(horizon + 15, height)
        ripples.append(through([(x - 70, y), (x + chance.uniform(0, 110), y)]))
    sea = _land([(0, horizon), (width, horizon)], height, _MIDWAY)
    shore = _slope(chance, width, height, 0.96, _NEAR)
    return [*_sky(chance, width, height), *cliffs, sea, stroked(ripples, 8, _MIDWAY), shore]


def dunes(chance: Random, width: int, height: int) -> list[Outline]:
    layers = ((0.68, _FAR), (0.77, _FAR), (0.85, _MIDWAY), (0.94, _NEAR))
    return [*_sky(chance, width, height), *(_slope(chance, width, height, *at) for at in layers)]
