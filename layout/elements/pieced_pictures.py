"""Fill a box with pieces of one picture: a repeating tile, or the nine slices of a frame."""

import math
from itertools import product
from typing import NamedTuple

from components import limits
from components.art.pictures import Art
from components.messages import tr
from components.problems import InputError, Place, Problem
from layout.marks import Picture, Rect

_LAP = 0.04
"""How far a piece reaches under the next, so that no hairline shows between them."""
_CLEARANCE = 0.4


class _Strip(NamedTuple):
    """One piece along one axis: where the whole picture would lie, and the part that shows."""

    start: float
    length: float
    shown_from: float
    shown_to: float


def tiles(art: Art, box: Rect, width: float, place: Place) -> list[Picture]:
    """Repeat a picture of that width from the top left corner of the box."""
    height = width * art.height / art.width
    columns, rows = (math.ceil(n - 1e-6) for n in (box.width / width, box.height / height))
    if columns * rows > limits.TILES:
        message = tr(
            "The box would take {count} tiles, and {most} is the most.",
            count=columns * rows,
            most=limits.TILES,
        )
        raise InputError(Problem("bad-value", message, tr("Make 'tile' larger."), place))
    pieces = []
    for row, column in product(range(rows), range(columns)):
        whole = Rect(box.x + column * width, box.y + row * height, width + _LAP, height + _LAP)
        # A window that ended with its tile would give it a pale edge on a screen.
        pieces.append(Picture(whole, whole.grown(_CLEARANCE).within(box), art, box))
    return pieces


def nine_slices(art: Art, box: Rect, share: float, border: float) -> list[Picture]:
    """Keep the shape of a frame's corners, and stretch its sides and its middle.

    Each corner is a square of `share` of the picture's shorter side, and prints `border` mm wide.
    """
    corner = share * min(art.width, art.height)
    border = min(border, box.width / 2, box.height / 2)
    across = _strips(box.x, box.width, border, corner / art.width)
    down = _strips(box.y, box.height, border, corner / art.height)
    pieces = []
    for y, x in product(down, across):
        whole = Rect(x.start, y.start, x.length, y.length)
        width, height = x.shown_to - x.shown_from, y.shown_to - y.shown_from
        window = Rect(x.shown_from, y.shown_from, width + _LAP, height + _LAP)
        pieces.append(Picture(whole, window.within(box), art, box))
    return pieces


def _strips(start: float, length: float, border: float, share: float) -> list[_Strip]:
    """Cut one axis into its two ends, which each take `share` of the picture, and the middle."""
    end, unstretched = start + length, border / share
    strips = [_Strip(start, unstretched, start, start + border)]
    middle = length - 2 * border
    if middle > _LAP:
        stretched = middle / (1 - 2 * share)
        strips.append(
            _Strip(start + border - share * stretched, stretched, start + border, end - border)
        )
    return [*strips, _Strip(end - unstretched, unstretched, end - border, end)]
