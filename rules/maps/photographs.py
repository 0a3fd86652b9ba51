"""Find the place on a map of each tile in a photograph, from where their centres lie."""

import cmath
import math
from collections.abc import Sequence

from rules.formulas.lattices import Lattice, Point, moved
from rules.holds import Lying
from rules.maps.area import Area

_ASTRAY = 0.25
"""How far a tile may lie from its place, where neighbours are 1 apart."""
_WIDEST_SPACE = 1.35
"""From one tile to its neighbour, in tiles. Any further, and there may be a gap between them."""


def places_in_a_photograph(area: Area, tiles: Sequence[Lying]) -> list[int]:
    """Return -1 for every tile unless there is exactly one way in which they can all lie."""
    nowhere = [-1] * len(tiles)
    points = _points(area.lattice, tiles)
    if points is None or len(set(points)) < len(points):
        return nowhere
    offsets = [area.to_middle(points)]
    if area.board:
        offsets = [moved(place, (-points[0][0], -points[0][1])) for place in area.places]
    index = {place: at for at, place in enumerate(area.places)}
    ways = [[index.get(moved(point, offset), -1) for point in points] for offset in offsets]
    fitting = [way for way in ways if -1 not in way]
    return fitting[0] if len(fitting) == 1 else nowhere


def _points(lattice: Lattice, tiles: Sequence[Lying]) -> list[Point] | None:
    """Go from each tile to its neighbours, so that small errors don't add up."""
    width, height = (
        sorted(tile.extent[axis] for tile in tiles)[len(tiles) // 2] for axis in (0, 1)
    )
    if lattice.is_hex:  # a hex's neighbours are as far away as it is across its flats
        width = height = min(width, height)
    centres = [complex(tile.centre[0] / width, tile.centre[1] / height) for tile in tiles]
    points, reached = {0: (0, 0)}, [0]
    for at in reached:
        for other, centre in enumerate(centres):
            step = _step(lattice, centre - centres[at]) if other != at else None
            if step is None:
                continue
            if other not in points:
                points[other] = moved(points[at], step)
                reached.append(other)
            elif points[other] != moved(points[at], step):
                return None
    return [points[at] for at in range(len(tiles))] if len(points) == len(tiles) else None


def _step(lattice: Lattice, apart: complex) -> Point | None:
    if not 1 - _ASTRAY < abs(apart) < _WIDEST_SPACE:
        return None
    for step in lattice.steps:
        if abs(cmath.phase(apart / complex(*lattice.centre(step)))) < math.atan(_ASTRAY):
            return step
    return None
