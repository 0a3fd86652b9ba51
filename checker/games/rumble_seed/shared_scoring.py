"""Scoring that all variants share: mana, the best cards to keep, bonuses and the winner."""

from collections.abc import Iterable, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from checker.games.rumble_seed.tableau import Player
from components.model.effects import Effect, FreeText
from rules.rumble_seed import effects
from rules.rumble_seed.box import PileCard


class Scored(Protocol):
    @property
    def score(self) -> int: ...


T = TypeVar("T", bound=Scored)


class Outcome(NamedTuple, Generic[T]):
    tallies: tuple[T, ...]
    leaders: tuple[int, ...]
    """The seats with the most VP."""
    winner: int | None


def outcome_of(tallies: tuple[T, ...]) -> Outcome[T]:
    """Find the winner: the most VP wins, and a tie goes to the latest in turn order."""
    best = max((t.score for t in tallies), default=0)
    leaders = tuple(seat for seat, t in enumerate(tallies) if t.score == best)
    return Outcome(tallies, leaders, leaders[-1] if leaders else None)


def mana_held(player: Player, ki: Sequence[PileCard]) -> dict[str, int]:
    """Count a player's mana by element. Each card of `ki` that has an element counts as one."""
    held = {element: count for element, count in player.mana if count}
    for card in ki:
        if card.element:
            held[card.element] = held.get(card.element, 0) + 1
    return held


def keep_best(player: Player, kept: list[PileCard], equals: Iterable[PileCard], count: int) -> None:
    """Add `count` of `equals`, cards of one number, to `kept`, preferring elements held least."""
    at_risk = sorted(equals)
    for _ in range(count):
        held = mana_held(player, kept)
        kept.append(min(at_risk, key=lambda p: (not p.element, held.get(p.element, 0))))
        at_risk.remove(kept[-1])


def bonus_of(
    bonus: Effect, player: Player, kept: Sequence[PileCard], first: bool = False
) -> tuple[int, int]:
    """Return a bonus's points, and the number of things that it counted.

    `first` says whether the player is first in mana strength.
    """
    match bonus:
        case effects.Flat():
            return bonus.points, 1
        case effects.FirstPlace():
            return (bonus.points, 1) if first else (bonus.otherwise, 0)
        case effects.PerNumber():
            count = sum(card.value == bonus.value for card in kept)
        case effects.PerDifferent():
            count = len({card.value for card in kept})
        case effects.PerElement():
            count = len(mana_held(player, kept))
        case effects.PerTreasure():
            count = len(player.treasures)
        case FreeText():
            return 0, 0
        case _:
            raise NotImplementedError(f"no scoring for the bonus {bonus!r}")
    return bonus.points * count, count
