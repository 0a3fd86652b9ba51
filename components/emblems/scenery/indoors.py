"""Draw rooms and caves."""

import math
from random import Random

from components.art.vectors import Outline
from components.emblems.figures import around, circle, dot, filled, ring_of, stroked, through
from components.emblems.scenery.parts import (
    FAR,
    FLOOR,
    FRONT,
    HEIGHT,
    MIDWAY,
    NEAR,
    TOP,
    block,
    ceiling,
    light,
    light_lines,
    sideways,
)
from components.shapes.paths import Contour, Point


def floor(_: Random, width: int) -> list[Outline]:
    joints = [through([(0, y), (width, y)]) for y in (FLOOR, 525)]
    for n in range(-(width // 200), width // 200 + 1):
        joints.append(through([(width / 2 + n * 110, FLOOR), (width / 2 + n * 190, HEIGHT)]))
    return [filled([block(0, FLOOR, width, HEIGHT)], NEAR), light_lines(joints, 4, 0.3)]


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
    for row, y in enumerate(range(-172, FLOOR, 60)):
        for x in range(-55 * (row % 2), width, 110):
            if (y < -60 or abs(x + 50 - width / 2) > 305) and chance.random() < 0.7:
                stones.append(block(x, y, 100, 50))
    return [filled([wall], MIDWAY + 0.08), light(stones, 0.22), stroked([arch], 30, FRONT - 0.1)]


def stalactites(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for reach, depth in ((300, FAR + 0.12), (170, FRONT - 0.1)):
        rocks = []
        for edge, way in ((0, 1), (HEIGHT, -1)):
            teeth: list[Point] = [(-40, edge)]
            for n, x in enumerate(range(-40, width + 80, 42)):
                long = reach * (0.15 + sideways(x, width) ** 2) * chance.uniform(0.6, 1)
                teeth.append((x, edge + way * long * (1 if n % 2 else 0.4)))
            rocks.append(through([*teeth, (width + 80, edge)]))
        outlines.append(filled(rocks, depth))
    return [*outlines, ceiling(width, FRONT - 0.1)]


def shelves(chance: Random, width: int) -> list[Outline]:
    boards: list[Contour] = []
    books: tuple[list[Contour], ...] = ([], [])
    span = max(width / 2 - 250, 120)
    for left in (0, width - span):
        for y in (5, 150, 295, 440):
            boards.append(block(left, y, span, 14))
            for x in range(round(left) + 6, round(left + span) - 26, 30):
                tall = chance.choice((0, 70, 85, 100, 100))
                chance.choice(books).append(block(x, y - tall, 25, tall))
    return [filled(books[0], FAR + 0.1), filled(books[1], NEAR - 0.1), filled(boards, FRONT)]


def windows(chance: Random, width: int) -> list[Outline]:
    """The windows of an office, which look out on other offices."""
    blocks = []
    for x in range(-chance.randrange(60), width, 85):
        blocks.append(block(x, chance.uniform(170, 340), 72, 300))
    bars = [through([(0, 12), (width, 12)])]
    for offset in (-810, -540, -270, 270, 540, 810):
        bars.append(through([(width / 2 + offset, 0), (width / 2 + offset, 410)]))
    sill = filled([block(0, 400, width, 200)], MIDWAY)
    return [filled(blocks, FAR), stroked(bars, 22, NEAR), sill, ceiling(width, NEAR)]


def cloth(chance: Random, width: int) -> list[Outline]:
    """A table with a checked cloth, before striped wallpaper."""
    gap = chance.choice((90, 130))
    stripes = [block(x, TOP, gap / 2, 440 - TOP) for x in range(0, width, gap)]
    checks = []
    for n in range(-(width // 200) - 1, width // 200 + 2):
        far, near = width / 2 + n * 110, width / 2 + n * 170
        checks.append(through([(far, 440), (far + 55, 440), (near + 85, HEIGHT), (near, HEIGHT)]))
    across = [block(0, y, width, tall) for y, tall in ((462, 26), (520, 42))]
    table = filled([block(0, 440, width, HEIGHT)], FRONT - 0.1)
    return [light(stripes, 0.3), table, light(checks, 0.4), light(across, 0.4)]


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
        filled(drapes, FRONT - 0.1),
        light_lines(folds, 6, 0.3),
        stroked(frill, 120, 1),
        ceiling(width, 1),
    ]


def gears(chance: Random, width: int) -> list[Outline]:
    outlines = []
    for radius, heights, depth in (
        (175, (110, 420), FAR + 0.05),
        (105, (400, 130), MIDWAY + 0.1),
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
    return [stroked(lines, 8, NEAR), stroked(pads, 26, NEAR), light_lines([cell], 9, 0.8)]


def runes(chance: Random, width: int) -> list[Outline]:
    """A magic circle."""
    x, y, count = width / 2, 295, chance.choice((8, 9, 12))
    rings = [circle(x, y, radius) for radius in (275, 335)]
    rings += [ring_of(x, y, [275.0] * (count // 2), turn / count) for turn in (0, 1)]
    signs = [ring_of(*around(x, y, 305, n / 24), [17, 9] * 2, n / 24) for n in range(24)]
    reach = math.hypot(x, y - TOP)
    mist = stroked([circle(x, y, reach)], (reach - 365) * 2, NEAR - 0.1)
    return [mist, light_lines(rings, 6, 0.8), light(signs, 0.9)]
