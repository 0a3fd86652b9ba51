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
    """Return rows of places, centred in the area.

    Each piece lies in a cell of its own shape, enlarged about its centroid to part them.
    """
    places = (
        _hex_rows(size, area, spacing) if kind == "hex" else _triangle_rows(size, area, spacing)
    )
    if not places:
        return []
    used = extent_of(places)
    x, y, _, _ = area.centered(used.width, used.height)
    return [(box._replace(x=box.x + x - used.x, y=box.y + y - used.y), a) for box, a in places]


def _hex_rows(size: Size, area: Rect, spacing: float) -> Places:
    angle = 90 if size.height >= size.width else 0  # so that its points lie along the row
    width, height = size.turned() if angle else size
    to_nearest_edge = min(height / 2, _to_slanted_edge(width, height))
    scale = 1 + spacing / 2 / to_nearest_edge
    across, down = width * scale, height * scale
    rows, steps = _count_cells(area.grown(spacing / 2), across, down)
    places: Places = []
    for row in range(rows):
        for step in range(row % 2, steps, 2):
            x = (step + 1) * across / 2 - width / 2
            y = row * down + (down - height) / 2
            places.append((Rect(x, y, width, height), angle))
    return places


def _triangle_rows(size: Size, area: Rect, spacing: float) -> Places:
    width, height = size
    to_nearest_edge = min(height, 2 * _to_slanted_edge(width, height)) / 3
    scale = 1 + spacing / 2 / to_nearest_edge
    across, down = width * scale, height * scale
    rows, steps = _count_cells(area, across, down)
    places: Places = []
    for row in range(rows):
        for step in range(steps):
            inverted = (step + row) % 2 == 1
            centroid = 1 / 3 if inverted else 2 / 3  # as a share of its height, from the top
            x = (step + 1) * across / 2 - width / 2
            y = row * down + (down - height) * centroid
            places.append((Rect(x, y, width, height), 180 if inverted else 0))
    return places


def _to_slanted_edge(width: float, height: float) -> float:
    """Return the distance to a slanted edge from a hexagon's centre, or a triangle's mid-base."""
    return width * height / math.hypot(width, 2 * height)


def _count_cells(room: Rect, across: float, down: float) -> tuple[int, int]:
    """Return how many rows fit, and at how many steps of half a cell one can start in a row."""
    rows = int((room.height + _SLACK) // down)
    steps = int((room.width + _SLACK) // (across / 2)) - 1
    return rows, steps
