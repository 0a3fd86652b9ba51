"""The three ways in which cells can tile a table, and how a tile lies on one."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

Point = tuple[int, int]
"""Across and down. Hexes are 2 apart along their lines, so that a shift of half a hex is 1."""

_HEX_PITCH = math.sqrt(3) / 2


def moved(point: Point, step: Point) -> Point:
    return point[0] + step[0], point[1] + step[1]


@dataclass(frozen=True, eq=False)
class Lattice:
    name: str
    sides: Mapping[str, Point]
    """The step across each side, clockwise from the top or from just right of it."""
    corners: tuple[str, ...]
    """The corner at which each side ends."""
    lines: Mapping[str, Point]
    """The step along each kind of straight line."""
    unit: tuple[float, float] = (1, 1)
    """The size of a step of 1 across and of 1 down, where neighbours' centres are 1 apart."""
    by_columns: bool = False
    """Whether its cells lie in straight columns, and not in straight rows."""

    @cached_property
    def steps(self) -> tuple[Point, ...]:
        return tuple(self.sides.values())

    @property
    def is_hex(self) -> bool:
        return len(self.sides) == 6

    @property
    def stride(self) -> int:
        """How far apart cells are along a line."""
        return 2 if self.is_hex else 1

    @property
    def turn_step(self) -> int:
        return 360 // len(self.sides)

    @property
    def corner_scale(self) -> int:
        """How much finer the points of corners are than those of cells."""
        return 3 if self.is_hex else 2

    def point(self, line: int, along: int) -> Point:
        return (line, along) if self.by_columns else (along, line)

    def line_and_along(self, point: Point) -> tuple[int, int]:
        return point if self.by_columns else (point[1], point[0])

    def centre(self, point: Point) -> tuple[float, float]:
        return point[0] * self.unit[0], point[1] * self.unit[1]

    def opposite(self, side: int) -> int:
        return (side + len(self.steps) // 2) % len(self.steps)

    def beside(self, points: Iterable[Point]) -> frozenset[Point]:
        own = set(points)
        return frozenset(moved(point, step) for point in own for step in self.steps) - own

    def _in_steps(self, offset: Point) -> tuple[int, int]:
        """Return how many of the first two steps make up an offset."""
        (ax, ay), (bx, by) = self.steps[:2]
        area = ax * by - ay * bx
        return (offset[0] * by - offset[1] * bx) // area, (ax * offset[1] - ay * offset[0]) // area

    def turned(self, offset: Point, turns: int) -> Point:
        """Turn an offset clockwise, by one side for each turn."""
        first, second = self._in_steps(offset)
        (ax, ay), (bx, by) = (self.steps[(turns + n) % len(self.steps)] for n in (0, 1))
        return first * ax + second * bx, first * ay + second * by

    def distance(self, one: Point, other: Point) -> int:
        first, second = self._in_steps((other[0] - one[0], other[1] - one[1]))
        if self.is_hex:
            return max(abs(first), abs(second), abs(first + second))
        return abs(first) + abs(second)

    def towards(self, across: int, down: int) -> tuple[Point, ...]:
        """Return the step that goes straight that way, or else the two that pass either side."""
        forward = [(x, y) for x, y in self.steps if x * across + y * down > 0]
        straight = [(x, y) for x, y in forward if x * down == y * across]
        return tuple(straight or forward)

    def corner(self, point: Point, side: int) -> Point:
        """Return the corner at which a side ends, on a finer scale. Cells that share it agree."""
        scale = self.corner_scale
        outwards = moved(self.steps[side], self.steps[(side + 1) % len(self.steps)])
        return moved((point[0] * scale, point[1] * scale), outwards)


SQUARE = Lattice(
    "square",
    {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)},
    ("ne", "se", "sw", "nw"),
    {"across": (1, 0), "down": (0, 1), "rising": (1, -1), "falling": (1, 1)},
)
HEX = Lattice(
    "hex",
    {"ne": (1, -1), "e": (2, 0), "se": (1, 1), "sw": (-1, 1), "w": (-2, 0), "nw": (-1, -1)},
    ("ne", "se", "s", "sw", "nw", "n"),
    {"across": (2, 0), "rising": (1, -1), "falling": (1, 1)},
    (0.5, _HEX_PITCH),
)
FLAT_HEX = Lattice(
    "flat-hex",
    {"n": (0, -2), "ne": (1, -1), "se": (1, 1), "s": (0, 2), "sw": (-1, 1), "nw": (-1, -1)},
    ("ne", "e", "se", "sw", "w", "nw"),
    {"down": (0, 2), "rising": (1, -1), "falling": (1, 1)},
    (_HEX_PITCH, 0.5),
    by_columns=True,
)
LATTICES = {lattice.name: lattice for lattice in (SQUARE, HEX, FLAT_HEX)}


class Edge(NamedTuple):
    """What one side of a tile shows."""

    kind: Any
    """A word or a number. It is blank for nothing."""
    part: str = ""
    """It tells apart two of a kind that don't meet on the tile, as in `road#1` and `road#2`."""


class Footprint(NamedTuple):
    """How a tile or a piece lies."""

    lattice: Lattice
    points: tuple[Point, ...]
    """The cells that a tile covers, the two ends of a border, or one corner."""
    reach: frozenset[Point]
    """Whatever has one of these points touches it."""
    edges: tuple[Edge, ...] = ()
    """One for each side of the lattice, as the tile has been turned."""
    cells: tuple[tuple[tuple[str, Any], ...], ...] = ()
    """For each of `points`, that cell's own fields and values."""
    on: str = "cells"
    """Or `borders`, or `corners`."""
    board: str = ""
    """It is the same for all fixed boards of one shape, and blank on a free map."""
    is_shared: bool = False

    def is_over(self, other: "Footprint") -> bool:
        """A player's own map lies on the table's, if their boards have one shape."""
        return bool(self.board) and self.board == other.board and self.is_shared != other.is_shared

    @property
    def corners(self) -> set[Point]:
        if self.on != "cells":
            return set(self.points)
        sides = range(len(self.lattice.steps))
        return {self.lattice.corner(point, side) for point in self.points for side in sides}


def on_cell(lattice: Lattice, point: Point) -> Footprint:
    return Footprint(lattice, (point,), lattice.beside([point]))
