"""Generate the light patterns that lie behind emblems, so that cards differ from across a table.

A pattern is painted see-through in one colour. So it suits any ground, and prints well in grey.
It covers an area of about a million square units, and may run over the edges.
"""

import math
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from zlib import crc32

from components.art.vectors import Outline, Vector
from components.emblems.figures import (
    around,
    circle,
    dot,
    filled,
    ring_of,
    stroked,
    through,
    wave,
    whole,
)
from components.shapes.paths import Point

_SIDE = 1000
_PALE, _MIDDLE, _DEEP = 0.09, 0.15, 0.24
"""The opacities of a pattern's parts."""
_VARIANTS = 8
"""How many forms each pattern has. Cards with the same form and colour share it in the PDF."""
_SHAPE_STEP, _MOST_STEPS = 1.3, 8
"""A pattern is made for one of a few proportions, each this much wider than the last."""

Family = Callable[[Random, int, int], list[Outline]]


def backdrop(
    seed: str, families: Sequence[str], color: str, proportion: float, strength: float = 1
) -> Vector:
    """Return the pattern for a seed, with about that proportion of width to height."""
    number = Random(crc32(seed.encode(errors="replace"))).getrandbits(30)
    variant, family = divmod(number, len(families))
    steps = round(math.log(proportion, _SHAPE_STEP))
    steps = min(max(steps, -_MOST_STEPS), _MOST_STEPS)
    return _painted(families[family], variant % _VARIANTS, steps, color, strength)


@lru_cache(maxsize=1024)
def _painted(family: str, variant: int, steps: int, color: str, strength: float) -> Vector:
    stretch = _SHAPE_STEP ** (steps / 2)
    width, height = whole(_SIDE * stretch, _SIDE / stretch)
    outlines = []
    for outline in _outlines(family, variant, width, height):
        outlines.append(outline._replace(opacity=round(min(outline.opacity * strength, 1), 2)))
    return Vector(width, height, color, tuple(outlines), is_whole=True)


@lru_cache(maxsize=1024)
def _outlines(family: str, variant: int, width: int, height: int) -> list[Outline]:
    return FAMILIES[family](Random(variant), width, height)


def _lattice(
    width: int, height: int, across: float, down: float, staggered: bool = True
) -> Iterator[tuple[float, float]]:
    """Yield points that cover the area, with one in its middle."""
    columns, rows = math.ceil(width / across / 2), math.ceil(height / down / 2)
    for row in range(-rows, rows + 1):
        is_shifted = staggered and row % 2 == 1
        for column in range(-columns, columns + 1 - is_shifted):
            yield width / 2 + (column + is_shifted / 2) * across, height / 2 + row * down


def _scattered(chance: Random, width: int, height: int, gap: float) -> list[Point]:
    """Return points that look random, and never crowd."""
    points = []
    for x, y in _lattice(width, height, gap, gap * 0.87):
        x, y = x + gap * chance.uniform(-0.28, 0.28), y + gap * chance.uniform(-0.28, 0.28)
        if -30 < x < width + 30 and -30 < y < height + 30:
            points.append((x, y))
    return points


def _rays(chance: Random, width: int, height: int) -> list[Outline]:
    x, y = width / 2, height * chance.choice((0.5, 0.5, 1.05, -0.05))
    count = chance.choice((8, 12, 16)) * (1 if y == height / 2 else 2)
    reach, half = width + height, 0.25 / count
    wedges = []
    for n in range(count):
        sides = (around(x, y, reach, n / count + side) for side in (-half, half))
        wedges.append(through([(x, y), *sides]))
    return [filled(wedges, _MIDDLE)]


def _sun(chance: Random, width: int, height: int) -> Outline:
    x = width * chance.choice((0.14, 0.2, 0.8, 0.86))
    return filled([circle(x, height * 0.22, min(width, height) * 0.12)], _MIDDLE)


def _hills(chance: Random, width: int, height: int) -> list[Outline]:
    outlines = [_sun(chance, width, height)]
    for level in (0.55, 0.7, 0.85):
        length = chance.uniform(800, 1500)
        start = -length * chance.random()
        ridge = wave(start, width, height * level, length, height * chance.uniform(0.05, 0.09))
        foot = through([(ridge[-1][-2], height), (start, height)])
        outlines.append(filled([ridge + foot], _PALE))
    return outlines


def _peaks(chance: Random, width: int, height: int) -> list[Outline]:
    outlines = [_sun(chance, width, height)]
    for level, rise in ((0.68, 0.32), (0.84, 0.24), (0.97, 0.16)):
        x = -chance.uniform(0, 300)
        ridge = [(x, float(height))]
        while x < width + 200:
            is_top = len(ridge) % 2 == 0
            ridge.append((x, height * (level - rise * is_top * chance.uniform(0.55, 1))))
            x += chance.uniform(130, 230)
        outlines.append(filled([through([*ridge, (x, height)])], _PALE))
    return outlines


def _waves(chance: Random, width: int, height: int) -> list[Outline]:
    length, gap = chance.choice(((380, 130), (520, 170), (700, 210)))
    drift = chance.choice((0, 0.12, 0.25))
    lines = []
    for row in range(math.ceil(height / gap) + 1):
        lines.append(wave(-length * (row * drift % 1) - 20, width, row * gap, length, gap * 0.24))
    return [stroked(lines, gap * chance.choice((0.2, 0.45)), _MIDDLE)]


def _rings(chance: Random, width: int, height: int) -> list[Outline]:
    across, down = chance.choice(((0.5, 0.5), (0.5, 0.5), (0, 0), (1, 0), (0.5, 1), (1, 1)))
    reach = math.hypot(width * max(across, 1 - across), height * max(down, 1 - down))
    gap = chance.choice((110, 150, 190))
    radii = range(gap, round(reach + gap / 2), gap)
    circles = [circle(width * across, height * down, radius) for radius in radii]
    return [stroked(circles, gap * chance.choice((0.25, 0.5)), _MIDDLE)]


def _stars(chance: Random, width: int, height: int) -> list[Outline]:
    points = _scattered(chance, width, height, 190)
    chance.shuffle(points)
    tips, waist = chance.choice(((4, 0.3), (5, 0.45), (6, 0.4)))
    stars = []
    for x, y in points[::2]:
        radius = chance.uniform(38, 78)
        stars.append(ring_of(x, y, [radius, radius * waist] * tips))
    return [filled(stars, _DEEP), stroked([dot(x, y) for x, y in points[1::2]], 20, _DEEP)]


def _tiles(chance: Random, width: int, height: int) -> list[Outline]:
    across = chance.choice((200, 260, 330))
    down = across * chance.choice((1, 1.5))
    diamonds = []
    for x, y in _lattice(width, height, across, down, staggered=False):
        corners = [(x, y - down / 2), (x + across / 2, y), (x, y + down / 2), (x - across / 2, y)]
        diamonds.append(through(corners))
    return [filled(diamonds, _MIDDLE)]


def _dots(chance: Random, width: int, height: int) -> list[Outline]:
    across = chance.choice((210, 270, 340))
    dots = [dot(x, y) for x, y in _lattice(width, height, across, across / 2)]
    return [stroked(dots, across * chance.choice((0.25, 0.42)), _MIDDLE)]


def _stripes(chance: Random, width: int, height: int) -> list[Outline]:
    gap, slant = chance.choice((130, 190, 260)), chance.choice((-1, -0.5, 0, 0.5, 1))
    shift = height * slant / 2
    count = math.ceil((width / 2 + abs(shift)) / gap)
    bands = []
    for n in range(-count, count + 1):
        left, right = (width / 2 + (n + side) * gap for side in (-0.22, 0.22))
        top, bottom = [(left + shift, 0), (right + shift, 0)], [right - shift, left - shift]
        bands.append(through([*top, (bottom[0], height), (bottom[1], height)]))
    return [filled(bands, _MIDDLE)]


def _zigzags(chance: Random, width: int, height: int) -> list[Outline]:
    step, gap = chance.choice((110, 170, width / 2)), chance.choice((160, 220))
    rise, count = step * chance.choice((0.6, -0.6)), math.ceil(width / step / 2) + 1
    lines = []
    for y in range(-round(abs(rise)), round(height + abs(rise)) + gap, gap):
        corners = ((width / 2 + n * step, y + rise * (n % 2)) for n in range(-count, count + 1))
        lines.append(through(corners))
    return [stroked(lines, gap * 0.3, _MIDDLE)._replace(join="miter")]


def _scales(chance: Random, width: int, height: int) -> list[Outline]:
    radius = chance.choice((115, 140, 175))
    bulge = radius * chance.choice((1.33, -1.33))
    arcs = []
    for x, y in _lattice(width, height, 2 * radius, radius):
        left, right = x - radius, x + radius
        arcs.append((whole(left, y), whole(left, y + bulge, right, y + bulge, right, y)))
    return [stroked(arcs, radius * 0.14, _DEEP)]


def _clouds(chance: Random, width: int, height: int) -> list[Outline]:
    bars = []
    for x, y in _scattered(chance, width, height, 380):
        length, lean = chance.uniform(70, 130), chance.choice((-45, 45))
        bars.append(through([(x - length, y), (x + length, y)]))
        bars.append(through([(x + lean - length / 3, y - 48), (x + lean + length / 3, y - 48)]))
    return [stroked(bars, 84, _MIDDLE)]


def _circuit(chance: Random, width: int, height: int) -> list[Outline]:
    tracks, pads = [], []
    for edge, inward in ((0, 1), (width, -1)):
        for y in range(chance.randint(40, 90), height, 125):
            bend = edge + inward * width * chance.uniform(0.04, 0.22)
            jog = chance.choice((-42, 0, 42))
            end = (bend + inward * (42 + width * chance.uniform(0.03, 0.16)), y + jog)
            tracks.append(through([(edge, y), (bend, y), (bend + inward * 42, y + jog), end]))
            pads.append(dot(end[0] + inward * 28, end[1]))
    return [stroked(tracks, 14, _DEEP), stroked(pads, 42, _DEEP)]


def _hexes(chance: Random, width: int, height: int) -> list[Outline]:
    radius = chance.choice((115, 140, 170))
    cells = list(_lattice(width, height, radius * math.sqrt(3), radius * 1.5))
    hexes = [ring_of(x, y, [radius * 0.9] * 6) for x, y in cells]
    chance.shuffle(hexes)
    third = len(hexes) // 3
    return [filled(hexes[:third], _MIDDLE + 0.03), filled(hexes[third:], _PALE - 0.02)]


def _confetti(chance: Random, width: int, height: int) -> list[Outline]:
    dashes, dots, corners = [], [], []
    for x, y in _scattered(chance, width, height, chance.choice((160, 200))):
        kind, turn = chance.random(), chance.random()
        if kind < 0.45:
            dashes.append(through(around(x, y, 36, turn + end) for end in (0, 0.5)))
        elif kind < 0.75:
            dots.append(dot(x, y))
        else:
            corners.append(ring_of(x, y, [44] * 3, turn))
    return [stroked(dashes, 26, _DEEP), stroked(dots, 56, _MIDDLE), filled(corners, _DEEP)]


FAMILIES: dict[str, Family] = {
    "rays": _rays,
    "hills": _hills,
    "peaks": _peaks,
    "waves": _waves,
    "rings": _rings,
    "stars": _stars,
    "clouds": _clouds,
    "tiles": _tiles,
    "dots": _dots,
    "stripes": _stripes,
    "zigzags": _zigzags,
    "scales": _scales,
    "hexes": _hexes,
    "circuit": _circuit,
    "confetti": _confetti,
}
