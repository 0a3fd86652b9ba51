"""Turn marks into physical cards. A card's two marks are alike, and face each other."""

import cmath
import math
from collections.abc import Mapping, Sequence
from itertools import combinations
from statistics import median
from typing import Any, NamedTuple

from components.shapes.scan_patterns import SIDE, MarkPlace

_FACING = math.radians(30)
"""On a curled card that is seen at a slant, the two marks seem to point this far apart."""
_SLACK = 0.08
"""How far the way between a card's marks may be from that on its layout, as a share of it."""


class Pose(NamedTuple):
    """A mark on the table. A complex number is a point in mm, and multiplying by `way` turns it."""

    card: str
    at: complex
    way: complex


class LaidCard(NamedTuple):
    id: str
    centre: complex
    way: complex
    size: complex
    mark: complex
    """A mark that was read, from the centre in the card's own axes."""

    def corners(self) -> list[complex]:
        x, y = self.size.real / 2, self.size.imag / 2
        own = (complex(x, y), complex(-x, y), complex(-x, -y), complex(x, -y))
        return [self.centre + corner * self.way for corner in own]

    def covers(self, point: Any, margin: float = 0) -> Any:
        """Return whether it covers a point, or each of an array of them."""
        own = (point - self.centre) / self.way
        width, height = self.size.real / 2 + margin, self.size.imag / 2 + margin
        return (abs(own.real) < width) & (abs(own.imag) < height)

    def has_mark_at(self, point: complex) -> bool:
        return any(
            abs(self.centre + m * self.way - point) < SIDE / 2 for m in (self.mark, -self.mark)
        )


class Laid(NamedTuple):
    cards: list[LaidCard]
    doubles: list[LaidCard]
    """Those that may be the other end of another of `cards`, if it was printed at another size."""


def lay_cards(poses: Sequence[Pose], places: Mapping[str, MarkPlace]) -> Laid:
    facing = [pair for pair in combinations(poses, 2) if _face_each_other(*pair)]
    spans = {pair: _span(*pair, places) for pair in facing}
    # Ink that spreads makes every mark a little larger, and so every length seem shorter.
    scale = median([abs(span) for span in spans.values() if abs(span - 1) < 1.5 * _SLACK] or [1])
    alone = {pose: _alone(pose, places[pose.card], scale) for pose in poses}

    # Pair off the marks, the likeliest pairs first.
    cards, single = [], list(poses)
    for first, second in sorted(facing, key=lambda pair: abs(spans[pair] - scale)):
        if first not in single or second not in single:
            continue
        fits = abs(spans[first, second] - scale) < _SLACK
        if card := _one_card(first, second, alone, fits):
            cards.append(card)
            single = [pose for pose in single if pose not in (first, second)]

    doubles = []
    for first, second in facing:
        if first in single and second in single and _could_be_one(alone[first], first, second):
            doubles.append(alone[second])
    return Laid(cards + [alone[pose] for pose in single], doubles)


def _face_each_other(first: Pose, second: Pose) -> bool:
    return first.card == second.card and abs(cmath.phase(-first.way / second.way)) < _FACING


def _offset(place: MarkPlace) -> complex:
    """Return the way from a card's centre to its first mark."""
    width, height, x, y = place
    return complex(x - width / 2, y - height / 2)


def _span(first: Pose, second: Pose, places: Mapping[str, MarkPlace]) -> complex:
    """Return the way from the second mark to the first, as a multiple of that on the layout."""
    way = first.way - second.way
    return (first.at - second.at) / (way / abs(way)) / (2 * _offset(places[first.card]) or 1)


def _alone(pose: Pose, place: MarkPlace, scale: float) -> LaidCard:
    """Return the card that one mark would be on."""
    size = complex(*place[:2]) * scale
    own = _offset(place) * scale
    return LaidCard(pose.card, pose.at - own * pose.way, pose.way, size, own)


def _one_card(
    first: Pose, second: Pose, alone: Mapping[Pose, LaidCard], fits: bool
) -> LaidCard | None:
    """Return the card that has both marks, if one does. `fits` says that they are rightly apart."""
    card, other = alone[first], alone[second]
    # Were these two cards, each would cover the other's mark.
    covered = card.covers(second.at, SIDE / 4) and other.covers(first.at, SIDE / 4)
    if not (fits or covered or _coincide(card, other)):
        return None
    way = (first.at - second.at) / card.mark if fits and card.mark else first.way
    return card._replace(centre=(first.at + second.at) / 2, way=way / abs(way))


def _coincide(one: LaidCard, other: LaidCard) -> bool:
    return abs(one.centre - other.centre) < abs(one.size) / 5


def _could_be_one(card: LaidCard, first: Pose, second: Pose) -> bool:
    """Return whether a card up to 1.7 times as large, with marks on either diagonal, could have both."""
    way = (second.at - first.at) / first.way
    return abs(way.real) < 1.7 * card.size.real and 0 < way.imag < 1.7 * card.size.imag
