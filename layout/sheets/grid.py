"""Find the grid that fits the most pieces of one size into an area."""

from typing import NamedTuple

from components.model.sizes import Size
from layout.marks import Rect

_SLACK = 1e-6


class Grid(NamedTuple):
    cell: Size
    columns: int
    rows: int
    spacing: float
    """The distance between the cuts of neighbouring cards."""
    x: float = 0
    y: float = 0

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def extent(self) -> Rect:
        width = self.columns * (self.cell.width + self.spacing) - self.spacing
        height = self.rows * (self.cell.height + self.spacing) - self.spacing
        return Rect(self.x, self.y, width, height)

    def slots(self) -> list[Rect]:
        """Return the box of each cell, left to right and then down."""
        across, down = (side + self.spacing for side in self.cell)
        return [
            Rect(self.x + column * across, self.y + row * down, *self.cell)
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def centered_in(self, area: Rect) -> "Grid":
        x, y, _, _ = area.centered(self.extent.width, self.extent.height)
        return self._replace(x=x, y=y)


def best_grid(size: Size, area: Rect, spacing: float) -> Grid:
    """Return the fullest grid, centred in the area. Pieces are upright unless more fit turned."""

    def grid(cell: Size) -> Grid:
        columns = int((area.width + spacing + _SLACK) // (cell.width + spacing))
        rows = int((area.height + spacing + _SLACK) // (cell.height + spacing))
        return Grid(cell, max(columns, 0), max(rows, 0), spacing)

    return max(grid(size), grid(size.turned()), key=lambda g: g.capacity).centered_in(area)
