"""Try a side's picks one after another. For a few, that is the quickest way."""

from collections.abc import Iterator
from typing import NamedTuple

from checker.games.declared.choices.plan import Chosen, Side
from checker.games.declared.choices.turn import Turn, key_of
from rules.formulas.values import Seat
from rules.steps.choosing import Choice

Named = tuple[Seat, ...]
"""For each entry of the players' `choices` that was followed, its player."""

_FEW = 200
_MOST_SWAPS = 30
"""A sweep has a bit for every order of twin parts. With many twins, that costs more than it saves."""
_WORK_OF_A_PICK = 30


class Many(Exception):  # noqa: N818
    """There are so many combinations that a sweep should deal with them."""


class _Breadth(NamedTuple):
    """How wide the choices on the way to some move are."""

    parts: int = 0
    ways: int = 1
    orders: int = 1
    """The ways, if twin parts that swap their options count anew."""

    def after(self, choice: Choice, ways: int) -> "_Breadth":
        parts = sum(len(options) > 1 for options in choice.options)
        return _Breadth(self.parts + parts, self.ways * ways, self.orders * choice.count)

    @property
    def suits_a_sweep(self) -> bool:
        return self.parts > 1 and self.ways > _FEW and self.orders <= self.ways * _MOST_SWAPS


class OneByOne:
    def __init__(self, turn: Turn, few_only: bool = False) -> None:
        """With `few_only`, raise `Many` where a sweep would be quicker."""
        self._turn, self._few_only, self._work = turn, few_only, turn.side[0].work
        self._full_budget = self._work.left

    def best(self) -> Chosen:
        search, side = self._turn.search, self._turn.side
        return max(self.each(), key=lambda way: search.worth(side, len(way[1])))[0]

    def each(self) -> Iterator[tuple[Chosen, Named]]:
        """Yield each way to choose, while the players have the values and points that it gives."""
        return self._from(0, {}, (), _Breadth())

    def _from(
        self, start: int, chosen: Chosen, named: Named, breadth: _Breadth
    ) -> Iterator[tuple[Chosen, Named]]:
        turn = self._turn
        for at in range(start, len(turn.moves)):
            if (choice := turn.play(turn.moves[at])) is None:
                continue
            named += (choice.seat,) * len(choice.followed)
            if choice.count == 1:
                choice.take_or_first(None)
                continue
            twins = turn.twins(choice)
            ways = choice.ways(twins)
            breadth = breadth.after(choice, ways)
            if self._few_only and breadth.suits_a_sweep:
                raise Many

            # Don't begin what can't be finished. This also keeps the calls from nesting too deeply.
            work = ways * (choice.size + _WORK_OF_A_PICK)
            self._work.spend(work if breadth.ways <= self._full_budget else self._full_budget)
            for pick in choice.picks(twins):
                choice.take(pick)
                yield from self._from(at + 1, {**chosen, key_of(choice): pick}, named, breadth)
            return
        yield chosen, named


def named_by(side: Side, named: Named) -> int:
    return sum(seat in side for seat in named)
