"""Pack hexagons or triangles so that every cut runs straight across the sheet.

Triangles share their edges. Hexagons touch at their corners, with a small triangle of waste
between: in a honeycomb, no cut could run on past one edge.
"""

import math

from components.model.sizes import Size
from components.shapes.paths import bounds
from layout.marks import Rect

Places = list[tuple[Rect, int]]
"""The box of each piece, and the angle by which it is turned."""
_SLACK = 1e-6


def best_lattice(kind: str, size: Size, area: Rect, spacing: float) -> Places:
    """Return the most places that fit the area, in rows that run across it or down it."""
    upright = _rows(kind, size, area, spacing)
    sideways = _rows(kind, size, area.turned(90, area.center), spacing)
    if len(sideways) <= len(upright):
        return upright
    return [(box.turned(270, area.center), (angle + 270) % 360) for box, angle in sideways]


def extent_of(places: Places) -> Rect:
    return Rect(*bounds([tuple(corner for box, _ in places for corner in box.corners())]))


def _rows(kind: str, size: Size, area: Rect, spacing: float) -> Places:
    """Each piece lies in a cell of its own shape, enlarged about its centroid to part them."""
    hexes = kind == "hex"
    angle = 90 * (hexes and size.height >= size.width)
    width, height = size.turned() if angle else size
    slant = width * height / math.hypot(width, 2 * height)
    scale = 1 + spacing / 2 / (min(height / 2, slant) if hexes else min(height, 2 * slant) / 3)
    across, down = width * scale, height * scale
    room = area.grown(spacing / 2 if hexes else 0)
    places: Places = []
    for row in range(int((room.height + _SLACK) // down)):
        halves = range(int((room.width + _SLACK) // (across / 2)) - 1)
        for half in halves[row % 2 :: 2] if hexes else halves:
            inverted = not hexes and (half + row) % 2 == 1
            centroid = 0.5 if hexes else 1 / 3 if inverted else 2 / 3
            x, y = (half + 1) * across / 2 - width / 2, row * down + (down - height) * centroid
            places.append((Rect(x, y, width, height), angle + 180 * inverted))
    if not places:
        return []
    used = extent_of(places)
    x, y, _, _ = area.centered(used.width, used.height)
    return [(box._replace(x=box.x + x - used.x, y=box.y + y - used.y), a) for box, a in places]
