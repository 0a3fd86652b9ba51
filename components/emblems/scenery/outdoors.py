"""Draw land, water, plants and towns."""

from random import Random

from components.art.vectors import Outline
from components.emblems.figures import circle, dot, filled, stroked, through
from components.emblems.scenery.parts import (
    FAR,
    FLOOR,
    FRONT,
    HEIGHT,
    MIDWAY,
    NEAR,
    at_a_side,
    block,
    ceiling,
    light,
    light_lines,
    row_of,
    sideways,
    slope,
    spots,
)
from components.shapes.paths import Point


def hills(chance: Random, width: int) -> list[Outline]:
    return [slope(chance, width, 385, FAR), slope(chance, width, 450, MIDWAY)]


def ground(chance: Random, width: int) -> list[Outline]:
    return [slope(chance, width, 505, NEAR, 1900)]


def grass(chance: Random, width: int) -> list[Outline]:
    tufts = []
    for x, _ in spots(chance, width, 95):
        y, tall = chance.uniform(565, 610), 25 + 60 * sideways(x, width) ** 2
        blades = [(-14, 0), (-30, 0.7), (-5, 0.25), (2, 1), (8, 0.25), (32, 0.75), (14, 0)]
        tufts.append(through((x + across, y - up * tall) for across, up in blades))
    return [filled(tufts, FRONT)]


def peaks(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for gap, tallest, depth in ((250, 400, FAR + 0.08), (330, 260, MIDWAY + 0.08)):
        rocks, lit = [], []
        for x in range(chance.randrange(90), width + 120, gap):
            tall = tallest * chance.uniform(0.75, 1) * (0.45 + 0.55 * sideways(x, width))
            top = 530 - tall
            rocks.append(through([(x - tall * 0.85, 540), (x, top), (x + tall * 0.85, 540)]))
            cap = [(0, 0), (-0.27, 0.33), (-0.12, 0.27), (-0.05, 0.4), (0.05, 0.24), (0.2, 0.24)]
            lit.append(through((x + across * tall, top + down * tall) for across, down in cap))
        outlines += [filled(rocks, depth), light(lit, 0.6)]
    return outlines


def _pine(_: Random) -> list[Point]:
    return [(0.03, 0), (0.03, 0.1), (0.24, 0.08), (0.09, 0.38), (0.17, 0.36), (0.05, 0.66),
            (0.1, 0.65), (0, 1)]  # fmt: skip


def pines(chance: Random, width: int) -> list[Outline]:
    far = row_of(chance, width, _pine, 455, 300, FAR + 0.08)
    return [far, slope(chance, width, 490, MIDWAY + 0.1, 1900), *_near_pines(chance, width)]


def _near_pines(chance: Random, width: int) -> list[Outline]:
    trees = []
    for x in (chance.uniform(10, 90), width - chance.uniform(10, 90)):
        tall, half = chance.uniform(400, 560), _pine(chance)
        both = [(-across, up) for across, up in half] + half[::-1]
        trees.append(through((x + across * tall, 590 - up * tall) for across, up in both))
    return [filled(trees, FRONT), slope(chance, width, 590, FRONT, 900)]


def trees(chance: Random, width: int) -> list[Outline]:
    """A wood of tall trunks, under its leaves."""
    outlines = []
    for gap, thick, depth in ((95, 20, FAR), (210, 44, MIDWAY + 0.1)):
        trunks = []
        for x, _ in spots(chance, width, gap):
            if sideways(x, width) > depth:
                top = x + chance.uniform(-25, 25)
                trunks.append(through([(x, HEIGHT), (top, 0)]))
                trunks.append(through([((x + top) / 2, 230), (top + chance.choice((-90, 90)), 40)]))
        outlines.append(stroked(trunks, thick, depth))
    leaves = [dot(x, 150 * sideways(x, width) ** 3 - 70) for x in range(0, width + 60, 85)]
    return [*outlines, stroked(leaves, 170, FRONT - 0.1), ceiling(width, FRONT - 0.1)]


def _tower(chance: Random) -> list[Point]:
    spire = [(0.1, 0.62), (0.14, 0.62), (0, 1)]
    turret = [(0.12, 0.55), (0.16, 0.6), (0.16, 0.76), (0.09, 0.76), (0.09, 0.7), (0.04, 0.7)]
    roof = [(0.25, 0.3), (0, 0.56)]
    top = chance.choice((spire, [*turret, (0.04, 0.76)], roof))
    return [(0.22, 0), (0.22, 0.28), (top[0][0], 0.28), *top]


def towers(chance: Random, width: int) -> list[Outline]:
    far = row_of(chance, width, _tower, 450, 340, FAR + 0.05)
    return [far, row_of(chance, width, _tower, 520, 400, MIDWAY + 0.1)]


def skyline(chance: Random, width: int) -> list[Outline]:
    far, near, windows = [], [], []
    for x in range(-chance.randrange(60), width, 80):
        far.append(block(x, chance.uniform(260, 380) - 190 * sideways(x, width), 70, HEIGHT))
    for x in range(-chance.randrange(60), width, 125):
        top = chance.uniform(390, 470) - 260 * sideways(x + 52, width) ** 2
        near.append(block(x, top, 104, HEIGHT))
        for y in range(round(top) + 28, FLOOR, 44):
            windows.append(through([(x + 24, y), (x + chance.choice((45, 80, 80)), y)]))
    return [filled(far, FAR), filled(near, MIDWAY + 0.1), light_lines(windows, 12, 0.6)]


def mesas(chance: Random, width: int) -> list[Outline]:
    rocks = []
    for x in (width * chance.uniform(0, 0.14), width * chance.uniform(0.86, 1)):
        top, half = chance.uniform(200, 320), chance.uniform(45, 95)
        left = [(x - half - 120, 470), (x - half - 22, 370), (x - half, top)]
        rocks.append(through([*left, (x + half, top), (x + half + 18, 385), (x + half + 110, 470)]))
    return [filled(rocks, MIDWAY + 0.15), slope(chance, width, 440, FAR + 0.05)]


def dead_trees(chance: Random, width: int) -> list[Outline]:
    trunks, twigs = [], []
    for x, inward in ((chance.uniform(30, 90), 1), (width - chance.uniform(30, 90), -1)):
        trunks.append(through([(x, HEIGHT), (x + 18 * inward, 380), (x - 8 * inward, 190)]))
        for y, way in ((400, inward), (330, -inward), (260, inward), (195, -inward), (195, inward)):
            reach = chance.uniform(50, 95) * way
            twigs.append(through([(x, y), (x + reach, y - 45), (x + reach * 1.2, y - 115)]))
    return [stroked(trunks, 32, FRONT), stroked(twigs, 13, FRONT)]


def waves(chance: Random, width: int) -> list[Outline]:
    outlines = [filled([block(0, 370, width, HEIGHT)], FAR + 0.08)]
    for y, length, depth in ((430, 150, MIDWAY), (490, 220, NEAR - 0.05), (560, 300, FRONT)):
        start = -chance.randrange(length)
        crests: list[tuple[int, ...]] = [(start, y)]
        for x in range(start, width, length):
            dip = y + length // 5
            crests.append((x + length // 4, dip, x + length * 3 // 4, dip, x + length, y))
        foot = through([(crests[-1][-2], HEIGHT), (start, HEIGHT)])
        outlines += [filled([(*crests, *foot)], depth), light_lines([tuple(crests)], 7, 0.7)]
    return outlines


def weeds(chance: Random, width: int) -> list[Outline]:
    fronds = []
    for x, _ in spots(chance, width, 48):
        if (side := sideways(x, width)) > 0.6:
            x, top = round(x), round(HEIGHT - chance.uniform(200, 400) * side)
            fronds.append(((x, HEIGHT), (x - 70, top + 150, x + 60, top + 110, x, top)))
    bubbles = [circle(x, y, chance.uniform(7, 19)) for x, y in spots(chance, width, 110, 400)]
    return [stroked(fronds, 19, FRONT), light_lines(bubbles, 4, 0.85)]


def flames(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for tallest, depth in ((470, FAR + 0.05), (320, MIDWAY + 0.12), (170, FRONT - 0.05)):
        x = -chance.randrange(100)
        tongues: list[tuple[int, ...]] = [(x, HEIGHT), (x, 560)]
        while x < width:
            tall = round(tallest * chance.uniform(0.6, 1) * (0.3 + 0.7 * sideways(x + 60, width)))
            top, low = 570 - tall, 570 - tall // 4
            tongues.append((x - 15, top + tall // 2, x + 75, top + tall // 3, x + 60, top))
            tongues.append((x + 135, top + tall // 3, x + 85, low - 20, x + 125, low))
            x += 125
        outlines.append(filled([(*tongues, (x, HEIGHT))], depth))
    return outlines


def planets(chance: Random, width: int) -> list[Outline]:
    x, y = at_a_side(chance, width), chance.uniform(110, 190)
    ring = through([(x - 105, y + 28), (x + 105, y - 28)])
    world = (width - x, HEIGHT + width * 0.75 - 170)
    return [
        filled([circle(x, y, 58)], FRONT),
        light_lines([ring], 9, 0.85),
        light([circle(*world, width * 0.75 + 16)], 0.45),
        filled([circle(*world, width * 0.75)], NEAR + 0.1),
    ]
