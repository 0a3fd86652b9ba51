"""The measures and the strokes that all scenery shares."""

from collections.abc import Callable, Iterable
from random import Random

from components.art.vectors import Outline
from components.emblems.figures import filled, stroked, through, wave
from components.model.design.colors import WHITE
from components.shapes.paths import Contour, Point

HEIGHT = 600
TOP = -400
"""A tall scene shows more sky or ceiling, up to here."""
FLOOR, HALO_Y = 480, 290
FAR, MIDWAY, NEAR, FRONT = 0.3, 0.52, 0.76, 1.0

Part = Callable[[Random, int], list[Outline]]
"""Draws across a width."""
_Skyline = Callable[[Random], list[Point]]
"""Returns the left half of a thing that is 1 tall, as distances from its axis and its foot."""


def light(contours: Iterable[Contour], opacity: float) -> Outline:
    return filled(contours, opacity)._replace(fill=WHITE)


def light_lines(contours: Iterable[Contour], line: float, opacity: float) -> Outline:
    return stroked(contours, line, opacity)._replace(stroke=WHITE)


def block(x: float, y: float, width: float, height: float) -> Contour:
    return through([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])


def land(ridge: list[Point], depth: float) -> Outline:
    return filled([through([(ridge[0][0], HEIGHT), *ridge, (ridge[-1][0], HEIGHT)])], depth)


def ceiling(width: int, depth: float) -> Outline:
    return filled([block(0, TOP, width, 2 - TOP)], depth)


def slope(chance: Random, width: int, y: float, depth: float, length: float = 1300) -> Outline:
    length *= chance.uniform(0.8, 1.2)
    start = -length * chance.random()
    ridge = wave(start, width, y, length, 8 + length * chance.uniform(0.008, 0.02))
    return filled([ridge + through([(ridge[-1][-2], HEIGHT), (start, HEIGHT)])], depth)


def sideways(x: float, width: int) -> float:
    """Return 0 in the middle, and 1 at either side."""
    return min(abs(2 * x / width - 1), 1)


def at_a_side(chance: Random, width: int) -> float:
    return width * chance.choice((0.11, 0.16, 0.84, 0.89))


def spots(chance: Random, width: int, gap: int, bottom: int = HEIGHT) -> list[Point]:
    columns = range(chance.randrange(gap), width, gap)
    return [(x, chance.uniform(-120, bottom - 20)) for x in columns]


def row_of(
    chance: Random, width: int, thing: _Skyline, ground: int, tallest: int, depth: float
) -> Outline:
    ridge: list[Point] = [(-200, ground)]
    x = chance.uniform(0, 50)
    while x < width + 60:
        tall = tallest * chance.uniform(0.7, 1) * (0.25 + 0.75 * sideways(x, width) ** 2)
        half = thing(chance)
        ridge += [(x - across * tall, ground - up * tall) for across, up in half]
        ridge += [(x + across * tall, ground - up * tall) for across, up in reversed(half)]
        x += max(tall * chance.uniform(0.35, 0.55), 65)
    return land([*ridge, (width + 200, ground)], depth)
