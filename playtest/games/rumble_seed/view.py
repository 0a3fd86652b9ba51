"""What everyone at the table can see."""

from typing import Literal, NamedTuple

from playtest.games.rumble_seed.indexed_box import Hand, Powers

Step = Literal["place", "piles", "craft", "over"]
"""The step of a turn. `piles` covers both moving and taking."""


class Seat(NamedTuple):
    disciple: str
    hand: Hand
    treasures: tuple[str, ...] = ()
    workers: tuple[str, ...] = ()
    """The master under each worker placed so far."""


class View(NamedTuple):
    current: int
    step: Step
    turns: int
    """The number of turns finished so far, by all the players together."""
    moved: int
    """The number of moves made in this turn."""
    powers: Powers
    tops: tuple[int, ...]
    heights: tuple[int, ...]
    covered: tuple[tuple[int, ...], ...]
    """The cards right under each top that everyone saw being covered, lowest first."""
    left: Hand
    """What the piles hold in all: the box, less every card that was seen to leave them."""
    seats: tuple[Seat, ...]
    shown: tuple[str, ...]
    """The face-up treasures."""


def changed(hand: Hand, cards: tuple[int, ...] | list[int], by: int) -> Hand:
    counts = list(hand)
    for card in cards:
        counts[card] += by
    return tuple(counts)
