"""Draw the families of abstract pictures. None shows a thing, so each suits any subject.

Each function fills a width and a height, and may run over the edges. Its first patch is the furthest.
"""

import math
from collections import defaultdict
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from components.art.vectors import Outline
from components.emblems.figures import around, circle, dot, filled, stroked, through, wave, whole
from components.shapes.paths import Contour, Point


class Patch(NamedTuple):
    level: float
    """Its tone in a palette, from 0 to 4."""
    outline: Outline


Form = Callable[[Random, int, int], list[Patch]]
_ByLevel = dict[float, list[Contour]]
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))


def _patches(shapes: _ByLevel) -> list[Patch]:
    return [Patch(level, filled(contours)) for level, contours in sorted(shapes.items())]


def _disc(level: float, x: float, y: float, radius: float, opacity: float = 1) -> Patch:
    return Patch(level, filled([circle(x, y, radius)], opacity))


def _bow(start: Point, corner: Point, end: Point) -> tuple[int, ...]:
    """Return the step from `start` to `end` that rounds off a corner."""
    (x, y), (corner_x, corner_y), (end_x, end_y) = start, corner, end
    first = (x + (corner_x - x) * 0.55, y + (corner_y - y) * 0.55)
    second = (end_x + (corner_x - end_x) * 0.55, end_y + (corner_y - end_y) * 0.55)
    return whole(*first, *second, *end)


def _rounded(corners: list[Point]) -> Contour:
    """Return a smooth loop inside a polygon."""
    sides = zip([corners[-1], *corners], corners, strict=False)
    middles = [((x + next_x) / 2, (y + next_y) / 2) for (x, y), (next_x, next_y) in sides]
    bows = map(_bow, middles, corners, [*middles[1:], middles[0]])
    return (whole(*middles[0]), *bows, ())


def _tiles(chance: Random, width: int, height: int) -> list[Patch]:
    """Squares that each hold a quarter circle, a leaf, a triangle or a disc."""
    rows = max(round(height / chance.choice((260, 330))), 1)
    side = height / rows
    columns = math.ceil(width / side)
    squares: _ByLevel = defaultdict(list)
    figures: _ByLevel = defaultdict(list)
    for cell in range(rows * columns):
        row, column = divmod(cell, columns)
        x, y = width / 2 + (column - columns / 2) * side, row * side
        corners = [(x + right * side, y + down * side) for right, down in _CORNERS]
        turn = chance.randrange(4)
        a, b, c, d = corners[turn:] + corners[:turn]
        quarter = (whole(*a), whole(*b), _bow(b, c, d))
        leaf = (whole(*b), _bow(b, c, d), _bow(d, a, b))
        disc = circle(x + side / 2, y + side / 2, side * 0.34)
        ground = (column + 2 * row + chance.randrange(2)) % 5
        squares[ground].append(through(corners))
        figure = chance.choice((quarter, quarter, leaf, leaf, disc, through([a, b, c])))
        figures[(ground + chance.choice((2, 3))) % 5].append(figure)
    return _patches(squares) + _patches(figures)


def _ribbons(chance: Random, width: int, height: int) -> list[Patch]:
    """Bands that flow across at a slant, and swell and narrow."""
    length, slant = chance.uniform(900, 1400), chance.choice((-0.4, -0.25, 0.25, 0.4))
    levels = chance.choice(((1, 2, 3, 4, 3, 2, 1, 0), (2, 1, 0, 1, 2, 2.5, 3, 4)))
    spread, start = height + abs(slant) * width * 0.7, -length * chance.random()
    patches = []
    for n, level in enumerate(levels):
        y = height / 2 + spread * (n / len(levels) - 0.5)
        edge = []
        for step in wave(start - n * 70, width, y, length, 60 + 9 * n):
            points = zip(step[::2], step[1::2], strict=True)
            slanted = [(x, down + (x - width / 2) * slant) for x, down in points]
            edge.append(whole(*sum(slanted, ())))
        foot = through([(edge[-1][-2], 3 * height), (edge[0][0], 3 * height)])
        patches.append(Patch(level, filled([(*edge, *foot)])))
    return patches


def _ripples(chance: Random, width: int, height: int) -> list[Patch]:
    """Two sets of rings, from opposite corners."""
    side, reach = chance.choice((0.08, 0.92)), math.hypot(width, height)
    patches = []
    for n, level in enumerate((1, 1.5, 2, 2.5, 3, 3.5, 4)):
        patches.append(_disc(level, width * side, height * 0.95, reach * (0.85 - n * 0.115)))
    x, y = width * abs(side - chance.uniform(0.8, 0.9)), height * chance.uniform(0.2, 0.4)
    for n, level in enumerate(chance.choice(((0, 3, 1, 4), (4, 2, 1, 0), (0, 1, 2, 3)))):
        patches.append(_disc(level, x, y, reach * 0.055 * (4.4 - n)))
    return patches


def _facets(chance: Random, width: int, height: int) -> list[Patch]:
    """Triangles that darken towards one corner, as cut glass does."""
    columns, rows = max(round(width / 240), 2), max(round(height / 240), 2)
    points = {}
    for n in range((columns + 1) * (rows + 1)):
        row, column = divmod(n, columns + 1)
        x = column + chance.uniform(-0.35, 0.35) * (0 < column < columns)
        y = row + chance.uniform(-0.35, 0.35) * (0 < row < rows)
        points[column, row] = (x * width / columns, y * height / rows)
    dark_side = chance.choice((0, columns - 1))
    shapes: _ByLevel = defaultdict(list)
    for n in range(columns * rows):
        row, column = divmod(n, columns)
        a, b, c, d = (points[column + right, row + down] for right, down in _CORNERS)
        depth = 2.3 - 2.2 * abs(column - dark_side) / columns + 2 * row / rows
        for lit, half in enumerate(chance.choice((([a, b, c], [a, c, d]), ([a, b, d], [b, c, d])))):
            level = depth + (lit - 0.5) * chance.uniform(0.5, 1.3)
            shapes[round(level * 3) / 3].append(through(half))
    return _patches(shapes)


def _contours(chance: Random, width: int, height: int) -> list[Patch]:
    """Layers of cut paper, each inside the last."""
    x, y = width * chance.choice((0.3, 0.7)), height * chance.uniform(0.35, 0.65)
    bulges = [chance.uniform(0.8, 1.4) for _ in range(chance.choice((5, 6, 7)))]
    levels = (0.6, 1.2, 1.8, 2.4, 3, 3.5, 4)[:: chance.choice((1, -1))]
    turn, patches = chance.random(), []
    for n, level in enumerate(levels):
        radius = math.hypot(width, height) * 0.62 * (1 - n / 7.4) ** 1.25
        turns = (turn + n / 70 + k / len(bulges) for k in range(len(bulges)))
        corners = [around(x, y, radius * b, at) for b, at in zip(bulges, turns, strict=True)]
        patches.append(Patch(level, filled([_rounded(corners)])))
    return patches


def _orbs(chance: Random, width: int, height: int) -> list[Patch]:
    """Discs of tinted glass that overlap, with a fine ring and a block of dots."""
    size, turn = math.sqrt(width * height), chance.random()
    patches = []
    for n, (level, radius) in enumerate(((2, 0.5), (3, 0.4), (1, 0.3), (4, 0.24), (2.4, 0.15))):
        across, down = around(0.5, 0.5, chance.uniform(0.25, 0.4), turn + n * 0.39)
        patches.append(_disc(level, width * across, height * down, size * radius, 0.85))
    across, down = around(0.5, 0.5, 0.12, turn + 0.6)
    x, y = width * across, height * down
    dots = [dot(width - x + n % 5 * 40 - 80, height - y + n // 5 * 40) for n in range(20)]
    ring = stroked([circle(x, y, size * 0.27)], 8)
    return [*patches, Patch(0, ring), Patch(0, stroked(dots, 14))]


def _fans(chance: Random, width: int, height: int) -> list[Patch]:
    """Rows of banded scales, which deepen downwards."""
    radius = chance.choice((170, 220))
    rows, half = math.ceil(height / radius) + 1, math.ceil(width / radius / 4)
    patches = []
    for row in range(rows):
        places = [width / 2 + (2 * n + row % 2) * radius for n in range(-half, half + 1)]
        level = 1.3 + 2.7 * row / (rows - 1)
        for share, lighter in ((1.06, 1.6), (1, 0), (0.7, 0.6), (0.4, 1.2)):
            discs = [dot(x, (row + 0.3) * radius) for x in places]
            patches.append(Patch(level - lighter, stroked(discs, 2 * radius * share)))
    return patches


def _streaks(chance: Random, width: int, height: int) -> list[Patch]:
    """Slanting bars with round ends."""
    thick, lean = chance.choice((95, 130)), chance.choice((-0.7, 0.7))
    bars: _ByLevel = defaultdict(list)
    count = math.ceil((width + height * 0.7) / thick / 2.8)
    for n in range(-count, count + 1):
        x, y = width / 2 + n * thick * 1.4, -chance.uniform(0, 300)
        while y < height + thick:
            end = y + chance.choice((1, 180, 300, 420))
            ends = [(x + (down - height / 2) * lean, down) for down in (y, end)]
            bars[chance.choice((0, 1.6, 2, 2, 3, 3, 4))].append(through(ends))
            y = end + thick * 0.95
    return [Patch(level, stroked(lines, thick)) for level, lines in bars.items()]


def _blocks(chance: Random, width: int, height: int) -> list[Patch]:
    """Stacked cubes, lit from above."""
    edge = chance.choice((150, 190))
    across, half = edge * math.sqrt(3), math.ceil(width / edge / 3.4)
    shapes: _ByLevel = defaultdict(list)
    for row in range(math.ceil(height / edge / 1.5) + 1):
        for column in range(-half, half + 1):
            x, y = width / 2 + (column + row % 2 / 2) * across, row * edge * 1.5
            corners = [around(x, y, edge + 1, n / 6) for n in range(-1, 6)]
            for face, levels in enumerate(((0, 1, 1), (3, 3, 4), (1.6, 2, 2))):
                rhombus = through([(x, y), *corners[2 * face : 2 * face + 3]])
                shapes[chance.choice(levels)].append(rhombus)
    return _patches(shapes)


def _bends(chance: Random, width: int, height: int) -> list[Patch]:
    """Stripes that run side by side through two bends."""
    thick, way = chance.choice((58, 74)), chance.choice((-1, 1))
    x, radius = width * chance.uniform(0.4, 0.6), thick * 2.3
    top, bottom = height / 2 - radius, height / 2 + radius
    patches = [_disc(1.5, x + way * width * 0.36, top, thick * 1.9)]
    patches.append(_disc(0, x - way * width * 0.36, bottom, thick * 1.5))
    for n, level in enumerate((1.4, 2, 3, 4)[:: chance.choice((-1, 1))]):
        shift = (n - 1.5) * thick
        upper, lower, upright = top - shift, bottom - shift, x + way * shift
        first, middle = (x - way * radius, upper), (upright, height / 2)
        last = (x + way * radius, lower)
        line = (
            *through([(x - way * width, upper), first]),
            _bow(first, (upright, upper), middle),
            _bow(middle, (upright, lower), last),
            whole(x + way * width, lower),
        )
        patches.append(Patch(level, stroked([line], thick + 2)))
    return patches


def _petals(chance: Random, width: int, height: int) -> list[Patch]:
    """Long translucent shapes that fan out from the lower edge."""
    across = chance.choice((0.05, 0.5, 0.95))
    x, y, reach = width * across, height * 1.04, math.hypot(width * max(across, 1 - across), height)
    count, aim = chance.choice((5, 7)), (0.5 - across) * 0.3
    step = (0.5 if across == 0.5 else 0.34) / count
    patches = []
    for length, level, shift in ((1.05, 1.8, 0), (0.8, 2.9, 0.5), (0.5, 4, 0)):
        for n in range(count + (shift > 0)):
            turn = aim + (n - count // 2 - shift) * step
            tip = around(x, y, reach * length, turn)
            left, right = (around(x, y, reach * length * 0.7, turn + s) for s in (-step, step))
            petal = (whole(x, y), _bow((x, y), left, tip), _bow(tip, right, (x, y)))
            patches.append(Patch(level - n % 2 * 0.45, filled([petal], 0.85)))
    return patches


def _swirl(chance: Random, width: int, height: int) -> list[Patch]:
    """Curved blades round a point."""
    x, y = width * chance.choice((0.3, 0.5, 0.7)), height * chance.uniform(0.4, 0.6)
    reach, twist = math.hypot(width, height), chance.choice((-0.2, 0.2))
    levels = chance.choice(((1, 2, 3, 4, 3, 2) * 2, (0, 1, 2, 3, 4) * 3))
    shapes: _ByLevel = defaultdict(list)
    for n, level in enumerate(levels):
        edges = []
        for turn in (n / len(levels), (n + 1.03) / len(levels)):
            edges.append([around(x, y, reach * out, turn + twist * out) for out in (0.25, 0.6, 1)])
        (a, b, c), (d, e, f) = edges
        shapes[level].append((whole(x, y), whole(*a, *b, *c), whole(*f), whole(*e, *d, x, y)))
    return [*_patches(shapes), _disc(0, x, y, 62), _disc(3, x, y, 34)]


FORMS: tuple[Form, ...] = (
    *(_tiles, _ribbons, _ripples, _facets, _contours, _orbs),
    *(_fans, _streaks, _blocks, _bends, _petals, _swirl),
)
