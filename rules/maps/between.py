"""The places between the cells of a board: its borders, where roads lie, and its corners."""

from collections.abc import Iterable, Iterator
from string import ascii_uppercase
from typing import NamedTuple

from rules.formulas.lattices import Footprint, Lattice, Point
from rules.maps.area import Area
from rules.maps.drawing import Canvas

MOST_ROWS = len(ascii_uppercase)
_SCALES = {
    "borders": {"square": (6, 2), "hex": (4, 2), "flat-hex": (6, 2)},
    "corners": {"square": (6, 2), "hex": (4, 3), "flat-hex": (6, 1)},
}
"""The columns and lines of a drawing for one step, such that every piece has a line of its own."""


class Site(NamedTuple):
    """A border or a corner, as one of the cells that meet there sees it."""

    name: str
    """Such as `B2 ne`."""
    cell: Point
    side: int
    footprint: Footprint


def _named_cells(area: Area) -> Iterator[tuple[str, Point]]:
    for letter, line in zip(ascii_uppercase, area.board, strict=False):
        yield from ((f"{letter}{number}", point) for number, point in enumerate(line, 1))


def sites(area: Area, on: str) -> list[list[Site]]:
    """Return each border or corner of a board, under each of its names."""
    lattice = area.lattice
    found: dict[tuple[Point, ...], list[Site]] = {}
    names = list(lattice.sides) if on == "borders" else lattice.corners
    for cell_name, cell in _named_cells(area):
        for side, name in enumerate(names):
            footprint = (_border if on == "borders" else _corner)(lattice, cell, side)
            site = Site(f"{cell_name} {name}", cell, side, footprint)
            found.setdefault(footprint.points, []).append(site)
    return list(found.values())


def _border(lattice: Lattice, cell: Point, side: int) -> Footprint:
    ends = sorted([lattice.corner(cell, side - 1), lattice.corner(cell, side)])
    return Footprint(lattice, tuple(ends), frozenset(ends), on="borders")


def _corner(lattice: Lattice, cell: Point, side: int) -> Footprint:
    own, reach = lattice.corner(cell, side), set[Point]()
    for near in (cell, *lattice.beside([cell])):
        for border in range(len(lattice.steps)):
            ends = _border(lattice, near, border).reach
            reach |= ends if own in ends else set()
    return Footprint(lattice, (own,), frozenset(reach - {own}), on="corners")


def drawn_pieces(area: Area, pieces: Iterable[Site]) -> list[str]:
    """Draw the pieces among the names of the cells."""
    lattice, canvas, scale = area.lattice, Canvas(), None
    for _, _, side, footprint in pieces:
        scale = _SCALES[footprint.on][lattice.name]
        parts = len(footprint.points) * lattice.corner_scale
        x, y = (
            sum(point[axis] for point in footprint.points) * scale[axis] / parts for axis in (0, 1)
        )
        canvas.write(
            x, round(y), _stroke(lattice.steps[side]) if footprint.on == "borders" else "o"
        )
    if scale is None:
        return []
    for name, (column, line) in _named_cells(area):
        canvas.write(column * scale[0], line * scale[1], name)
    return canvas.lines()


def _stroke(across: Point) -> str:
    """Return a line that lies square to a step."""
    x, y = across
    if not x * y:
        return "|" if x else "---"
    return "/" if x * y > 0 else "\\"
