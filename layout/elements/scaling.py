"""Map a template's coordinates onto a card of a different size."""

from typing import NamedTuple

from components.model.design.values import Box
from components.model.sizes import Size
from components.shapes import regions
from components.shapes.dies import RECT, Die
from components.shapes.paths import Point, polygon, turned
from layout.marks import Rect

_AIR = 0.5
_MOST_SCALED = 4
_USUAL_SAFE = 3
_SMALLEST_LINE = 1.2
"""The height of the smallest text, such as an id, which a small card must still hold."""


class Scaling(NamedTuple):
    """A mapping that keeps the width of the safe margin, and stretches what lies inside it."""

    drawn_for: Size
    size: Size
    safe: float
    die: Die = RECT
    dx: float = 0
    dy: float = 0
    turn: float = 0
    """The angle by which the groups around an element turn it about the card's centre."""
    frame: Rect | None = None
    """The box that a row, a column or a grid has given to an element."""
    kept_clear: tuple[Rect, ...] = ()
    """The tiles of the scan marks, which texts give way to."""
    radius: float = 0
    """Of the corners that the piece is cut with."""
    is_flexible: bool = False
    """Whether the template suits any shape, and so scales with the piece's shorter side."""
    zoom: float = 1
    """The `scale` of the rows and columns around an element."""

    @property
    def card(self) -> Rect:
        return Rect(0, 0, *self.size)

    @property
    def scale(self) -> float:
        """The factor for font sizes and corner radii."""
        if self.is_flexible:
            return min(min(self.size) / min(self.drawn_for), _MOST_SCALED) * self.zoom
        return min(self._stretch(0), self._stretch(1)) * self.zoom

    def is_safe(self, rect: Rect, angle: float = 0, about: Point = (0, 0)) -> bool:
        """Return whether a rectangle, once it is turned, keeps the safe distance from the cut."""
        safe = self.card.grown(-self.safe)
        if self.die.kind == "rect" and not (angle or self.turn):
            return safe.contains(rect)
        corners = [turned(point, self.turn, safe.center) for point in rect.corners(angle, about)]
        if not self.die.is_plain:
            return regions.covers(self.die.around(self.card, -self.safe), (polygon(corners),))
        inside = all(safe.contains(Rect(*corner, 0, 0)) for corner in corners)
        if not (inside and self.die.kind == "round" and safe.width and safe.height):
            return inside
        x, y = safe.center
        return all(
            (2 * (u - x) / safe.width) ** 2 + (2 * (v - y) / safe.height) ** 2 <= 1.01
            for u, v in corners
        )

    def moved(self, dx: float, dy: float, turn: float) -> "Scaling":
        return self._replace(dx=self.dx + dx, dy=self.dy + dy, turn=(self.turn + turn) % 360)

    def inside(self, frame: Rect) -> "Scaling":
        return self._replace(dx=0, dy=0, frame=frame)

    def place_safely(self, box: Box | None) -> Rect:
        """Place a box. With none, take the largest that keeps the safe distance from the cut."""
        if box or self.frame:
            return self.place(box)
        if self.die.kind == "rect":
            return self.card.grown(-self.safe)
        return Rect(*regions.largest_rectangle(self.die.around(self.card, -self.safe)))

    def place(self, box: Box | None) -> Rect:
        if box is None:
            return self.frame or self.card
        x, y, width, height = box[0] + self.dx, box[1] + self.dy, box[2], box[3]
        if self.frame:
            scaled = Rect(*(length * self.scale for length in (x, y, width, height)))
            return scaled._replace(x=self.frame.x + scaled.x, y=self.frame.y + scaled.y)
        if self.drawn_for == self.size:
            return Rect(x, y, width, height)
        left, top = self._along(0, x), self._along(1, y)
        rect = Rect(left, top, self._along(0, x + width) - left, self._along(1, y + height) - top)
        if self.is_flexible and rect.height < (least := min(height, _SMALLEST_LINE)):
            rect = rect._replace(y=rect.bottom - least, height=least)
        square = width == height and (width, height) != self.drawn_for
        return rect.centered(min(rect[2:]), min(rect[2:])) if square else rect

    def box_for(self, rect: Rect) -> Box:
        """Return the box that a template must give, for `place` to put it at `rect`."""
        if self.frame:
            within = rect._replace(x=rect.x - self.frame.x, y=rect.y - self.frame.y)
            x, y, width, height = (length / self.scale for length in within)
        else:
            x, y = self._back(0, rect.x), self._back(1, rect.y)
            width, height = self._back(0, rect.right) - x, self._back(1, rect.bottom) - y
        return x - self.dx, y - self.dy, width, height

    def before_safe_zone(self, box: Rect) -> Rect:
        """Return the box that `following_safe_zone` moves to this one."""
        moved = self.following_safe_zone(box)
        further = self.following_safe_zone(box._replace(x=box.x + 1, y=box.y + 1))
        across, down = max(further.x - moved.x, 0.1), max(further.y - moved.y, 0.1)
        return box._replace(
            x=box.x - (moved.x - box.x) / across, y=box.y - (moved.y - box.y) / down
        )

    def following_safe_zone(self, box: Rect) -> Rect:
        """In a flexible template, move a box inward as far as a wider safe zone moves the columns."""
        wider = self.safe - _USUAL_SAFE
        if self.frame or not self.is_flexible or wider <= 0:
            return box
        (x, y), (middle_x, middle_y) = box.center, self.card.center
        across = (middle_x - x) / max(middle_x - _USUAL_SAFE, 1)
        down = (middle_y - y) / max(middle_y - _USUAL_SAFE, 1)
        return box._replace(x=box.x + across * wider, y=box.y + down * wider)

    def giving_way(self, box: Rect) -> Rect:
        """Trim a text's box off what is kept clear, unless that would take half of it."""
        if self.turn % 180:  # a half turn only swaps the two tiles, but any other moves them
            return box
        trimmed = box
        for tile in self.kept_clear:
            if min(trimmed.within(tile)[2:]) > 0:
                sides = (
                    Rect(tile.right + _AIR, 0, *self.size),
                    Rect(0, tile.bottom + _AIR, *self.size),
                    self.card._replace(width=tile.x - _AIR),
                    self.card._replace(height=tile.y - _AIR),
                )
                trimmed = max(map(trimmed.within, sides), key=lambda r: r.width * r.height)
        return trimmed if 2 * trimmed.width * trimmed.height > box.width * box.height else box

    def _stretch(self, axis: int) -> float:
        old, new = (size[axis] - 2 * self.safe for size in (self.drawn_for, self.size))
        return new / old if min(old, new) > 0 else 1

    def _back(self, axis: int, position: float) -> float:
        if position <= self.safe:
            return position
        if position >= self.size[axis] - self.safe:
            return position - self.size[axis] + self.drawn_for[axis]
        return self.safe + (position - self.safe) / self._stretch(axis)

    def _along(self, axis: int, position: float) -> float:
        if position <= self.safe:
            return position
        if position >= self.drawn_for[axis] - self.safe:
            return position + self.size[axis] - self.drawn_for[axis]
        return self.safe + (position - self.safe) * self._stretch(axis)
