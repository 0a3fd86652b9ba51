"""The actions that a player can take.

Piles count from 0, and cards are indexes into `IndexedBox.kinds`.
"""

from dataclasses import dataclass
from functools import cache
from itertools import permutations


@dataclass(frozen=True, slots=True)
class Place:
    """Put a worker on a master, discarding the seeds `paid`."""

    master: str
    paid: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Move:
    source: int
    target: int
    then_take: bool = False
    """Whether to take from the target at once, so a bot with no memory can get the covered card."""


@dataclass(frozen=True, slots=True)
class Take:
    pile: int


@dataclass(frozen=True, slots=True)
class Craft:
    treasure: str
    paid: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Decline:
    """Craft nothing this turn."""


Action = Place | Move | Take | Craft | Decline


@cache
def pile_actions(piles: tuple[int, ...], may_move: bool, may_take: bool) -> tuple[Action, ...]:
    """Return every move and take among `piles`, the ones that still have cards."""
    actions: list[Action] = []
    if may_move:
        for then_take in (False, True):
            actions += [
                Move(source, target, then_take) for source, target in permutations(piles, 2)
            ]
    if may_take:
        actions += [Take(pile) for pile in piles]
    return tuple(actions)
