"""Boxes on a card, in millimetres, and ways to divide them."""

import math
from typing import NamedTuple


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    def inset(self, across: float, down: float | None = None) -> "Area":
        dx = min(across, self.width / 2)
        dy = min(across if down is None else down, self.height / 2)
        return Area(self.x + dx, self.y + dy, self.width - 2 * dx, self.height - 2 * dy)

    def top(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        """Split a strip off the top, and return it and the rest."""
        rest = max(self.height - height - gap, 0)
        return self._replace(height=height), self._replace(y=self.y + height + gap, height=rest)

    def bottom(self, height: float, gap: float = 0) -> tuple["Area", "Area"]:
        strip = self._replace(y=self.y + self.height - height, height=height)
        return strip, self._replace(height=max(self.height - height - gap, 0))

    def left(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        rest = max(self.width - width - gap, 0)
        return self._replace(width=width), self._replace(x=self.x + width + gap, width=rest)

    def right(self, width: float, gap: float = 0) -> tuple["Area", "Area"]:
        strip = self._replace(x=self.x + self.width - width, width=width)
        return strip, self._replace(width=max(self.width - width - gap, 0))

    def in_ellipse(self, row: "Area") -> "Area":
        """Narrow `row` until its corners lie inside the ellipse that fills this area."""
        middle = self.y + self.height / 2
        far = max(abs(row.y - middle), abs(row.y + row.height - middle))
        share = math.sqrt(max(1 - (2 * far / self.height) ** 2, 0)) if self.height else 0
        return row.inset(self.width * (1 - share) / 2 + 0.05, 0)
