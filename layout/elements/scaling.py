"""Map a template's coordinates onto a card of a different size."""

from typing import NamedTuple

from components.model.sizes import Size
from components.model.templates import Box
from layout.marks import Rect


class Scaling(NamedTuple):
    """A mapping that keeps the width of the safe margin, and stretches what lies inside it."""

    drawn_for: Size
    size: Size
    safe: float
    round: bool = False
    dx: float = 0
    dy: float = 0

    @property
    def card(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def scale(self) -> float:
        """The factor for font sizes and corner radii."""
        return min(self._stretch(0), self._stretch(1))

    def is_safe(self, rect: Rect) -> bool:
        safe = self.card.grown(-self.safe)
        if not (self.round and safe.contains(rect) and safe.width and safe.height):
            return safe.contains(rect)
        x, y = safe.center
        across, down = max(x - rect.x, rect.right - x), max(y - rect.y, rect.bottom - y)
        return (2 * across / safe.width) ** 2 + (2 * down / safe.height) ** 2 <= 1.01

    def moved(self, dx: float, dy: float) -> "Scaling":
        return self._replace(dx=self.dx + dx, dy=self.dy + dy)

    def place(self, box: Box | None) -> Rect:
        if box is None:
            return self.card
        x, y, width, height = box[0] + self.dx, box[1] + self.dy, box[2], box[3]
        if self.drawn_for == self.size:
            return Rect(x, y, width, height)
        left, top = self._along(0, x), self._along(1, y)
        rect = Rect(left, top, self._along(0, x + width) - left, self._along(1, y + height) - top)
        square = width == height and (width, height) != self.drawn_for
        return rect.centered(min(rect[2:]), min(rect[2:])) if square else rect

    def _stretch(self, axis: int) -> float:
        old, new = (size[axis] - 2 * self.safe for size in (self.drawn_for, self.size))
        return new / old if min(old, new) > 0 else 1

    def _along(self, axis: int, position: float) -> float:
        if position <= self.safe:
            return position
        if position >= self.drawn_for[axis] - self.safe:
            return position + self.size[axis] - self.drawn_for[axis]
        return self.safe + (position - self.safe) * self._stretch(axis)
