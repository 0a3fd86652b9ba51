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
    def offset(pose: Pose) -> complex:
        width, height, x, y = places[pose.card]
        return complex(x - width / 2, y - height / 2)

    def span(pair: tuple[Pose, Pose]) -> complex:
        """Return the way from the second mark to the first, as a multiple of that on the layout."""
        first, second = pair
        way = first.way - second.way
        return (first.at - second.at) / (way / abs(way)) / (2 * offset(first) or 1)

    facing = [
        (a, b)
        for a, b in combinations(poses, 2)
        if a.card == b.card and abs(cmath.phase(-a.way / b.way)) < _FACING
    ]
    # Ink that spreads makes every mark a little larger, and so every length seem shorter.
    scale = median([abs(span(p)) for p in facing if abs(span(p) - 1) < 1.5 * _SLACK] or [1])

    def alone(pose: Pose) -> LaidCard:
        size, own = complex(*places[pose.card][:2]) * scale, offset(pose) * scale
        return LaidCard(pose.card, pose.at - own * pose.way, pose.way, size, own)

    cards, single = [], list(poses)
    for first, second in sorted(facing, key=lambda pair: abs(span(pair) - scale)):
        card, ratio = alone(first), span((first, second))
        fits = abs(ratio - scale) < _SLACK
        # Were these two cards, each would cover the other's mark.
        covered = card.covers(second.at, SIDE / 4) and alone(second).covers(first.at, SIDE / 4)
        if (
            first in single
            and second in single
            and (fits or covered or _coincide(card, alone(second)))
        ):
            way = (first.at - second.at) / card.mark if fits and card.mark else first.way
            cards.append(card._replace(centre=(first.at + second.at) / 2, way=way / abs(way)))
            single = [pose for pose in single if pose not in (first, second)]
    doubles = [
        alone(second)
        for first, second in facing
        if first in single and second in single and _could_be_one(alone(first), first, second)
    ]
    return Laid(cards + [alone(pose) for pose in single], doubles)


def _coincide(one: LaidCard, other: LaidCard) -> bool:
    return abs(one.centre - other.centre) < abs(one.size) / 5


def _could_be_one(card: LaidCard, first: Pose, second: Pose) -> bool:
    """Return whether a card up to 1.7 times as large, with marks on either diagonal, could have both."""
    way = (second.at - first.at) / first.way
    return abs(way.real) < 1.7 * card.size.real and 0 < way.imag < 1.7 * card.size.imag
