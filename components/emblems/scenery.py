"""Draw the parts of the places that an emblem can stand in.

Each function returns outlines, the furthest first. The opacity of a coloured outline is its depth:
0 fades into the horizon, and 1 is nearest. White outlines are light, and stay see-through.
The middle stays clear for the emblem, and the tallest things stand at the sides.
"""

import math
from collections.abc import Callable, Iterable
from random import Random

from components.art.vectors import Outline
from components.emblems.figures import around, circle, dot, filled, ring_of, stroked, through, wave
from components.model.design.colors import WHITE
from components.shapes.paths import Contour, Point

HEIGHT = 600
TOP = -400
"""A tall scene shows more sky or ceiling, up to here."""
_FLOOR = 480
_FAR, _MIDWAY, _NEAR, _FRONT = 0.3, 0.52, 0.76, 1.0

Part = Callable[[Random, int], list[Outline]]
"""Draws across a width."""
_Skyline = Callable[[Random], list[Point]]
"""Returns the left half of a thing that is 1 tall, as distances from its axis and its foot."""


def _light(contours: Iterable[Contour], opacity: float) -> Outline:
    return filled(contours, opacity)._replace(fill=WHITE)


def _light_lines(contours: Iterable[Contour], line: float, opacity: float) -> Outline:
    return stroked(contours, line, opacity)._replace(stroke=WHITE)


def _block(x: float, y: float, width: float, height: float) -> Contour:
    return through([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def _land(ridge: list[Point], depth: float) -> Outline:
    return filled([through([(ridge[0][0], HEIGHT), *ridge, (ridge[-1][0], HEIGHT)])], depth)


def _ceiling(width: int, depth: float) -> Outline:
    return filled([_block(0, TOP, width, 2 - TOP)], depth)


def _slope(chance: Random, width: int, y: float, depth: float, length: float = 1300) -> Outline:
    length *= chance.uniform(0.8, 1.2)
    start = -length * chance.random()
    ridge = wave(start, width, y, length, 8 + length * chance.uniform(0.008, 0.02))
    return filled([ridge + through([(ridge[-1][-2], HEIGHT), (start, HEIGHT)])], depth)


def _sideways(x: float, width: int) -> float:
    """Return 0 in the middle, and 1 at either side."""
    return min(abs(2 * x / width - 1), 1)


def _side(chance: Random, width: int) -> float:
    return width * chance.choice((0.11, 0.16, 0.84, 0.89))


def _spots(chance: Random, width: int, gap: int, bottom: int = HEIGHT) -> list[Point]:
    columns = range(chance.randrange(gap), width, gap)
    return [(x, chance.uniform(-120, bottom - 20)) for x in columns]


def _row(
    chance: Random, width: int, thing: _Skyline, ground: int, tallest: int, depth: float
) -> Outline:
    ridge: list[Point] = [(-200, ground)]
    x = chance.uniform(0, 50)
    while x < width + 60:
        tall = tallest * chance.uniform(0.7, 1) * (0.25 + 0.75 * _sideways(x, width) ** 2)
        half = thing(chance)
        ridge += [(x - across * tall, ground - up * tall) for across, up in half]
        ridge += [(x + across * tall, ground - up * tall) for across, up in reversed(half)]
        x += max(tall * chance.uniform(0.35, 0.55), 65)
    return _land([*ridge, (width + 200, ground)], depth)


# The sky


def halo(_: Random, width: int) -> list[Outline]:
    return [_light([circle(width / 2, 290, radius)], 0.17) for radius in (285, 230, 175)]


def rays(chance: Random, width: int) -> list[Outline]:
    count = chance.choice((10, 12, 16))
    wedges = []
    for n in range(count):
        ends = [around(width / 2, 290, width + HEIGHT, (n + at) / count) for at in (-0.25, 0.25)]
        wedges.append(through([(width / 2, 290), *ends]))
    return [_light(wedges, 0.3)]


def beams(chance: Random, width: int) -> list[Outline]:
    lean = chance.choice((-220, 220))
    shafts = []
    for x in range(chance.randrange(120), width, 260):
        foot = [(x + lean + 150, HEIGHT), (x + lean, HEIGHT)]
        shafts.append(through([(x - lean / 2, TOP), (x - lean / 2 + 20, TOP), *foot]))
    return [_light(shafts, 0.22)]


def clouds(chance: Random, width: int) -> list[Outline]:
    puffs = []
    for side in (0.1, 0.9):
        x, y = width * side + chance.uniform(-50, 50), chance.uniform(40, 200)
        puffs += [
            through([(x - 85, y), (x + 85, y)]),
            through([(x - 35, y - 26), (x + 20, y - 26)]),
        ]
    return [_light_lines(puffs, 48, 0.75)]


def stars(chance: Random, width: int) -> list[Outline]:
    sparks = []
    for x, y in _spots(chance, width, 130, _FLOOR):
        radius = chance.choice((14, 20, 28))
        sparks.append(ring_of(x, y, [radius, radius * 0.28] * 4))
    specks = [dot(x, y) for x, y in _spots(chance, width, 45)]
    return [_light(sparks, 0.95), _light_lines(specks, 7, 0.85)]


def flakes(chance: Random, width: int) -> list[Outline]:
    return [_light_lines([dot(x, y) for x, y in _spots(chance, width, 36)], 13, 0.85)]


def moon(chance: Random, width: int) -> list[Outline]:
    return [_light([circle(_side(chance, width), 115, 62)], 0.85)]


def rain(chance: Random, width: int) -> list[Outline]:
    drops = [through([(x, y), (x - 22, y + 60)]) for x, y in _spots(chance, width, 40)]
    bank = [dot(x, chance.uniform(-40, 25)) for x in range(0, width + 90, 110)]
    return [_light_lines(drops, 5, 0.6), stroked(bank, 190, _NEAR), _ceiling(width, _NEAR)]


# Out of doors


def hills(chance: Random, width: int) -> list[Outline]:
    return [_slope(chance, width, 385, _FAR), _slope(chance, width, 450, _MIDWAY)]


def ground(chance: Random, width: int) -> list[Outline]:
    return [_slope(chance, width, 505, _NEAR, 1900)]


def grass(chance: Random, width: int) -> list[Outline]:
    tufts = []
    for x, _ in _spots(chance, width, 95):
        y, tall = chance.uniform(565, 610), 25 + 60 * _sideways(x, width) ** 2
        blades = [(-14, 0), (-30, 0.7), (-5, 0.25), (2, 1), (8, 0.25), (32, 0.75), (14, 0)]
        tufts.append(through((x + across, y - up * tall) for across, up in blades))
    return [filled(tufts, _FRONT)]


def peaks(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for gap, tallest, depth in ((250, 400, _FAR + 0.08), (330, 260, _MIDWAY + 0.08)):
        rocks, lit = [], []
        for x in range(chance.randrange(90), width + 120, gap):
            tall = tallest * chance.uniform(0.75, 1) * (0.45 + 0.55 * _sideways(x, width))
            top = 530 - tall
            rocks.append(through([(x - tall * 0.85, 540), (x, top), (x + tall * 0.85, 540)]))
            cap = [(0, 0), (-0.27, 0.33), (-0.12, 0.27), (-0.05, 0.4), (0.05, 0.24), (0.2, 0.24)]
            lit.append(through((x + across * tall, top + down * tall) for across, down in cap))
        outlines += [filled(rocks, depth), _light(lit, 0.6)]
    return outlines


def _pine(_: Random) -> list[Point]:
    return [(0.03, 0), (0.03, 0.1), (0.24, 0.08), (0.09, 0.38), (0.17, 0.36), (0.05, 0.66),
            (0.1, 0.65), (0, 1)]  # fmt: skip


def pines(chance: Random, width: int) -> list[Outline]:
    far = _row(chance, width, _pine, 455, 300, _FAR + 0.08)
    return [far, _slope(chance, width, 490, _MIDWAY + 0.1, 1900), *_near_pines(chance, width)]


def _near_pines(chance: Random, width: int) -> list[Outline]:
    trees = []
    for x in (chance.uniform(10, 90), width - chance.uniform(10, 90)):
        tall, half = chance.uniform(400, 560), _pine(chance)
        both = [(-across, up) for across, up in half] + half[::-1]
        trees.append(through((x + across * tall, 590 - up * tall) for across, up in both))
    return [filled(trees, _FRONT), _slope(chance, width, 590, _FRONT, 900)]


def trees(chance: Random, width: int) -> list[Outline]:
    """A wood of tall trunks, under its leaves."""
    outlines = []
    for gap, thick, depth in ((95, 20, _FAR), (210, 44, _MIDWAY + 0.1)):
        trunks = []
        for x, _ in _spots(chance, width, gap):
            if _sideways(x, width) > depth:
                top = x + chance.uniform(-25, 25)
                trunks.append(through([(x, HEIGHT), (top, 0)]))
                trunks.append(through([((x + top) / 2, 230), (top + chance.choice((-90, 90)), 40)]))
        outlines.append(stroked(trunks, thick, depth))
    leaves = [dot(x, 150 * _sideways(x, width) ** 3 - 70) for x in range(0, width + 60, 85)]
    return [*outlines, stroked(leaves, 170, _FRONT - 0.1), _ceiling(width, _FRONT - 0.1)]


def _tower(chance: Random) -> list[Point]:
    spire = [(0.1, 0.62), (0.14, 0.62), (0, 1)]
    turret = [(0.12, 0.55), (0.16, 0.6), (0.16, 0.76), (0.09, 0.76), (0.09, 0.7), (0.04, 0.7)]
    roof = [(0.25, 0.3), (0, 0.56)]
    top = chance.choice((spire, [*turret, (0.04, 0.76)], roof))
    return [(0.22, 0), (0.22, 0.28), (top[0][0], 0.28), *top]


def towers(chance: Random, width: int) -> list[Outline]:
    far = _row(chance, width, _tower, 450, 340, _FAR + 0.05)
    return [far, _row(chance, width, _tower, 520, 400, _MIDWAY + 0.1)]


def skyline(chance: Random, width: int) -> list[Outline]:
    far, near, windows = [], [], []
    for x in range(-chance.randrange(60), width, 80):
        far.append(_block(x, chance.uniform(260, 380) - 190 * _sideways(x, width), 70, HEIGHT))
    for x in range(-chance.randrange(60), width, 125):
        top = chance.uniform(390, 470) - 260 * _sideways(x + 52, width) ** 2
        near.append(_block(x, top, 104, HEIGHT))
        for y in range(round(top) + 28, _FLOOR, 44):
            windows.append(through([(x + 24, y), (x + chance.choice((45, 80, 80)), y)]))
    return [filled(far, _FAR), filled(near, _MIDWAY + 0.1), _light_lines(windows, 12, 0.6)]


def mesas(chance: Random, width: int) -> list[Outline]:
    rocks = []
    for x in (width * chance.uniform(0, 0.14), width * chance.uniform(0.86, 1)):
        top, half = chance.uniform(200, 320), chance.uniform(45, 95)
        left = [(x - half - 120, 470), (x - half - 22, 370), (x - half, top)]
        rocks.append(through([*left, (x + half, top), (x + half + 18, 385), (x + half + 110, 470)]))
    return [filled(rocks, _MIDWAY + 0.15), _slope(chance, width, 440, _FAR + 0.05)]


def dead_trees(chance: Random, width: int) -> list[Outline]:
    trunks, twigs = [], []
    for x, inward in ((chance.uniform(30, 90), 1), (width - chance.uniform(30, 90), -1)):
        trunks.append(through([(x, HEIGHT), (x + 18 * inward, 380), (x - 8 * inward, 190)]))
        for y, way in ((400, inward), (330, -inward), (260, inward), (195, -inward), (195, inward)):
            reach = chance.uniform(50, 95) * way
            twigs.append(through([(x, y), (x + reach, y - 45), (x + reach * 1.2, y - 115)]))
    return [stroked(trunks, 32, _FRONT), stroked(twigs, 13, _FRONT)]


def waves(chance: Random, width: int) -> list[Outline]:
    outlines = [filled([_block(0, 370, width, HEIGHT)], _FAR + 0.08)]
    for y, length, depth in ((430, 150, _MIDWAY), (490, 220, _NEAR - 0.05), (560, 300, _FRONT)):
        start = -chance.randrange(length)
        crests: list[tuple[int, ...]] = [(start, y)]
        for x in range(start, width, length):
            dip = y + length // 5
            crests.append((x + length // 4, dip, x + length * 3 // 4, dip, x + length, y))
        foot = through([(crests[-1][-2], HEIGHT), (start, HEIGHT)])
        outlines += [filled([(*crests, *foot)], depth), _light_lines([tuple(crests)], 7, 0.7)]
    return outlines


def weeds(chance: Random, width: int) -> list[Outline]:
    fronds = []
    for x, _ in _spots(chance, width, 48):
        if (side := _sideways(x, width)) > 0.6:
            x, top = round(x), round(HEIGHT - chance.uniform(200, 400) * side)
            fronds.append(((x, HEIGHT), (x - 70, top + 150, x + 60, top + 110, x, top)))
    bubbles = [circle(x, y, chance.uniform(7, 19)) for x, y in _spots(chance, width, 110, 400)]
    return [stroked(fronds, 19, _FRONT), _light_lines(bubbles, 4, 0.85)]


def flames(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for tallest, depth in ((470, _FAR + 0.05), (320, _MIDWAY + 0.12), (170, _FRONT - 0.05)):
        x = -chance.randrange(100)
        tongues: list[tuple[int, ...]] = [(x, HEIGHT), (x, 560)]
        while x < width:
            tall = round(tallest * chance.uniform(0.6, 1) * (0.3 + 0.7 * _sideways(x + 60, width)))
            top, low = 570 - tall, 570 - tall // 4
            tongues.append((x - 15, top + tall // 2, x + 75, top + tall // 3, x + 60, top))
            tongues.append((x + 135, top + tall // 3, x + 85, low - 20, x + 125, low))
            x += 125
        outlines.append(filled([(*tongues, (x, HEIGHT))], depth))
    return outlines


def planets(chance: Random, width: int) -> list[Outline]:
    x, y = _side(chance, width), chance.uniform(110, 190)
    ring = through([(x - 105, y + 28), (x + 105, y - 28)])
    world = (width - x, HEIGHT + width * 0.75 - 170)
    return [
        filled([circle(x, y, 58)], _FRONT),
        _light_lines([ring], 9, 0.85),
        _light([circle(*world, width * 0.75 + 16)], 0.45),
        filled([circle(*world, width * 0.75)], _NEAR + 0.1),
    ]


# Indoors


def floor(_: Random, width: int) -> list[Outline]:
    joints = [through([(0, y), (width, y)]) for y in (_FLOOR, 525)]
    for n in range(-(width // 200), width // 200 + 1):
        joints.append(through([(width / 2 + n * 110, _FLOOR), (width / 2 + n * 190, HEIGHT)]))
    return [filled([_block(0, _FLOOR, width, HEIGHT)], _NEAR), _light_lines(joints, 4, 0.3)]


def archway(chance: Random, width: int) -> list[Outline]:
    """A stone wall, with the light coming through its arch."""
    left, right = round(width / 2 - 250), round(width / 2 + 250)
    tip = chance.choice((-10, 30))
    arch = (
        *((left, HEIGHT), (left, 270)),
        (left, 120, left + 110, 30, width // 2, tip),
        (right - 110, 30, right, 120, right, 270),
        (right, HEIGHT),
    )
    wall = (
        *arch,
        *through([(width + 300, HEIGHT), (width + 300, TOP), (-300, TOP), (-300, HEIGHT)]),
    )
    stones = []
    for row, y in enumerate(range(-172, _FLOOR, 60)):
        for x in range(-55 * (row % 2), width, 110):
            if (y < -60 or abs(x + 50 - width / 2) > 305) and chance.random() < 0.7:
                stones.append(_block(x, y, 100, 50))
    return [filled([wall], _MIDWAY + 0.08), _light(stones, 0.22), stroked([arch], 30, _FRONT - 0.1)]


def stalactites(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for reach, depth in ((300, _FAR + 0.12), (170, _FRONT - 0.1)):
        rocks = []
        for edge, way in ((0, 1), (HEIGHT, -1)):
            teeth: list[Point] = [(-40, edge)]
            for n, x in enumerate(range(-40, width + 80, 42)):
                long = reach * (0.15 + _sideways(x, width) ** 2) * chance.uniform(0.6, 1)
                teeth.append((x, edge + way * long * (1 if n % 2 else 0.4)))
            rocks.append(through([*teeth, (width + 80, edge)]))
        outlines.append(filled(rocks, depth))
    return [*outlines, _ceiling(width, _FRONT - 0.1)]


def shelves(chance: Random, width: int) -> list[Outline]:
    boards: list[Contour] = []
    books: tuple[list[Contour], ...] = ([], [])
    span = max(width / 2 - 250, 120)
    for left in (0, width - span):
        for y in (5, 150, 295, 440):
            boards.append(_block(left, y, span, 14))
            for x in range(round(left) + 6, round(left + span) - 26, 30):
                tall = chance.choice((0, 70, 85, 100, 100))
                chance.choice(books).append(_block(x, y - tall, 25, tall))
    return [filled(books[0], _FAR + 0.1), filled(books[1], _NEAR - 0.1), filled(boards, _FRONT)]


def windows(chance: Random, width: int) -> list[Outline]:
    """The windows of an office, which look out on other offices."""
    blocks = []
    for x in range(-chance.randrange(60), width, 85):
        blocks.append(_block(x, chance.uniform(170, 340), 72, 300))
    bars = [through([(0, 12), (width, 12)])]
    for offset in (-810, -540, -270, 270, 540, 810):
        bars.append(through([(width / 2 + offset, 0), (width / 2 + offset, 410)]))
    sill = filled([_block(0, 400, width, 200)], _MIDWAY)
    return [filled(blocks, _FAR), stroked(bars, 22, _NEAR), sill, _ceiling(width, _NEAR)]


def cloth(chance: Random, width: int) -> list[Outline]:
    """A table with a checked cloth, before striped wallpaper."""
    gap = chance.choice((90, 130))
    stripes = [_block(x, TOP, gap / 2, 440 - TOP) for x in range(0, width, gap)]
    checks = []
    for n in range(-(width // 200) - 1, width // 200 + 2):
        far, near = width / 2 + n * 110, width / 2 + n * 170
        checks.append(through([(far, 440), (far + 55, 440), (near + 85, HEIGHT), (near, HEIGHT)]))
    across = [_block(0, y, width, tall) for y, tall in ((462, 26), (520, 42))]
    table = filled([_block(0, 440, width, HEIGHT)], _FRONT - 0.1)
    return [_light(stripes, 0.3), table, _light(checks, 0.4), _light(across, 0.4)]


def curtains(_: Random, width: int) -> list[Outline]:
    drapes, folds = [], []
    for edge, inward in ((0, 1), (width, -1)):
        for share in (1, 0.68, 0.36):
            top, tie = (edge + round(inward * width * at * share) for at in (0.24, 0.07))
            fold = ((top, 0), (top, 170, (top + tie) // 2, 300, tie, 360), (tie + 25 * inward, 520))
            folds.append(fold)
        drapes.append((*folds[-3], (edge, 520), (edge, 0)))
    frill = [dot(x, -22) for x in range(0, width + 50, 90)]
    return [
        filled(drapes, _FRONT - 0.1),
        _light_lines(folds, 6, 0.3),
        stroked(frill, 120, 1),
        _ceiling(width, 1),
    ]


def gears(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for radius, heights, depth in (
        (175, (110, 420), _FAR + 0.05),
        (105, (400, 130), _MIDWAY + 0.1),
    ):
        wheels = []
        for side, level in zip((0.07, 0.93), heights, strict=True):
            x, y = width * side + chance.uniform(-40, 40), level + chance.uniform(-50, 50)
            teeth = [radius, radius, radius * 0.8, radius * 0.8] * 10
            wheels += [ring_of(x, y, teeth), circle(x, y, radius * 0.36)]
        outlines.append(filled(wheels, depth, holes=True))
    return outlines


def tracks(chance: Random, width: int) -> list[Outline]:
    lines, pads = [], []
    for edge, inward in ((0, 1), (width, -1)):
        for y in range(-chance.randint(90, 130), HEIGHT, 72):
            bend = edge + inward * width * chance.uniform(0.03, 0.14)
            jog = chance.choice((-26, 0, 26))
            end = (bend + inward * (26 + width * chance.uniform(0.02, 0.1)), y + jog)
            lines.append(through([(edge, y), (bend, y), (bend + inward * 26, y + jog), end]))
            pads.append(dot(*end))
    cell = ring_of(width / 2, 295, [285.0] * 6, 0.25)
    return [stroked(lines, 8, _NEAR), stroked(pads, 26, _NEAR), _light_lines([cell], 9, 0.8)]


def runes(chance: Random, width: int) -> list[Outline]:
    """A magic circle."""
    x, y, count = width / 2, 295, chance.choice((8, 9, 12))
    rings = [circle(x, y, radius) for radius in (275, 335)]
    rings += [ring_of(x, y, [275.0] * (count // 2), turn / count) for turn in (0, 1)]
    signs = [ring_of(*around(x, y, 305, n / 24), [17, 9] * 2, n / 24) for n in range(24)]
    reach = math.hypot(x, y - TOP)
    mist = stroked([circle(x, y, reach)], (reach - 365) * 2, _NEAR - 0.1)
    return [mist, _light_lines(rings, 6, 0.8), _light(signs, 0.9)]


def dots(chance: Random, width: int) -> list[Outline]:
    """The halftone of a comic, which grows towards the sides."""
    outlines = []
    inset = chance.choice((0, 20))
    for column, size in enumerate((44, 33, 22, 12)):
        spots = []
        for y in range(30 * (column % 2) - 240, HEIGHT + 30, 60):
            spots += [dot(inset + column * 42, y), dot(width - inset - column * 42, y)]
        outlines.append(stroked(spots, size, _NEAR))
    return outlines
