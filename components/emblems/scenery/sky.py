"""Draw what is in the sky: light, clouds, stars and weather."""

from random import Random

from components.art.vectors import Outline
from components.emblems.figures import around, circle, dot, ring_of, stroked, through
from components.emblems.scenery.parts import (
    FLOOR,
    HALO_Y,
    HEIGHT,
    NEAR,
    TOP,
    at_a_side,
    ceiling,
    light,
    light_lines,
    spots,
)


def halo(_: Random, width: int) -> list[Outline]:
    return [light([circle(width / 2, HALO_Y, radius)], 0.17) for radius in (320, 280)]


def glow(_: Random, width: int) -> list[Outline]:
    """A haze in front, so that the scenery doesn't show through the emblem's gaps."""
    rings = ((240, 0.3), (205, 0.55))
    return [light([circle(width / 2, HALO_Y, radius)], opacity) for radius, opacity in rings]


def rays(chance: Random, width: int) -> list[Outline]:
    count = chance.choice((10, 12, 16))
    wedges = []
    for n in range(count):
        ends = [around(width / 2, 290, width + HEIGHT, (n + at) / count) for at in (-0.25, 0.25)]
        wedges.append(through([(width / 2, 290), *ends]))
    return [light(wedges, 0.3)]


def beams(chance: Random, width: int) -> list[Outline]:
    lean = chance.choice((-220, 220))
    shafts = []
    for x in range(chance.randrange(120), width, 260):
        foot = [(x + lean + 150, HEIGHT), (x + lean, HEIGHT)]
        shafts.append(through([(x - lean / 2, TOP), (x - lean / 2 + 20, TOP), *foot]))
    return [light(shafts, 0.22)]


def clouds(chance: Random, width: int) -> list[Outline]:
    puffs = []
    for side in (0.1, 0.9):
        x, y = width * side + chance.uniform(-50, 50), chance.uniform(40, 200)
        puffs += [
            through([(x - 85, y), (x + 85, y)]),
            through([(x - 35, y - 26), (x + 20, y - 26)]),
        ]
    return [light_lines(puffs, 48, 0.75)]


def stars(chance: Random, width: int) -> list[Outline]:
    sparks = []
    for x, y in spots(chance, width, 130, FLOOR):
        radius = chance.choice((14, 20, 28))
        sparks.append(ring_of(x, y, [radius, radius * 0.28] * 4))
    specks = [dot(x, y) for x, y in spots(chance, width, 45)]
    return [light(sparks, 0.95), light_lines(specks, 7, 0.85)]


def flakes(chance: Random, width: int) -> list[Outline]:
    return [light_lines([dot(x, y) for x, y in spots(chance, width, 36)], 13, 0.85)]


def moon(chance: Random, width: int) -> list[Outline]:
    return [light([circle(at_a_side(chance, width), 115, 62)], 0.85)]


def rain(chance: Random, width: int) -> list[Outline]:
    drops = [through([(x, y), (x - 22, y + 60)]) for x, y in spots(chance, width, 40)]
    bank = [dot(x, chance.uniform(-40, 25)) for x in range(0, width + 90, 110)]
    return [light_lines(drops, 5, 0.6), stroked(bank, 190, NEAR), ceiling(width, NEAR)]
