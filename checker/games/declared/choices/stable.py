"""Find the sets of picks in which no side gains by changing only its own."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from itertools import compress
from typing import NamedTuple

from checker.games.declared.choices.combinations import TooVaried
from checker.games.declared.choices.contests import meet_only_in_contests, stable_in_contests
from checker.games.declared.choices.one_by_one import OneByOne, named_by
from checker.games.declared.choices.plan import Chosen, Search, Side, Worth
from checker.games.declared.choices.sweep import sweeps
from checker.games.declared.choices.turn import Turn
from rules.steps.step import AnyStep


class _Way(NamedTuple):
    """One way for everybody to choose, and what it is worth to each side."""

    chosen: Chosen
    worths: tuple[Worth, ...]


def stable_picks(
    search: Search, steps: Sequence[AnyStep], sides: Sequence[Side]
) -> Iterator[Chosen]:
    """Yield a stable set of picks for each way in which such sets differ in their worth."""
    table = sides[0][0].table
    if len(sides) == len(table) and meet_only_in_contests(search):
        with suppress(TooVaried):
            return stable_in_contests(search, steps, table)
    everybody = Turn(search, steps, table, table, {})
    choosing = {choice.seat for choice in everybody.first_picks() if choice.count > 1}
    rivals = [side for side in sides if choosing.isdisjoint(side)]
    if len(rivals) == len(sides) - 1:
        (side,) = (side for side in sides if side not in rivals)
        with suppress(TooVaried):
            return _every_best(Turn(search, steps, side, table, {}), rivals)
    ways = _every_way(everybody, sides)
    return iter({way.worths: way.chosen for way in _stable_ways(ways, sides)}.values())


def _every_best(turn: Turn, rivals: Sequence[Side]) -> Iterator[Chosen]:
    """Where only one side has a choice, just its best picks are stable."""
    found = [best for sweep in sweeps(turn, rivals=rivals) for best in sweep.every_best()]
    most = max(best.worth for best in found)
    return (best.chosen for best in found if best.worth == most)


def _every_way(everybody: Turn, sides: Sequence[Side]) -> list[_Way]:
    ways = []
    for chosen, named in OneByOne(everybody).each():
        worths = [everybody.search.worth(side, named_by(side, named)) for side in sides]
        ways.append(_Way(chosen, tuple(worths)))
    return ways


def _stable_ways(ways: list[_Way], sides: Sequence[Side]) -> list[_Way]:
    is_stable = [True] * len(ways)
    for index, side in enumerate(sides):
        own = {seat.index for seat in side}
        against = [_picks_of_others(way, own) for way in ways]
        best: dict[Hashable, Worth] = {}
        for others, way in zip(against, ways, strict=True):
            best[others] = max(best.get(others, way.worths[index]), way.worths[index])
        for place, way in enumerate(ways):
            is_stable[place] &= way.worths[index] == best[against[place]]
    return list(compress(ways, is_stable))


def _picks_of_others(way: _Way, own: set[int]) -> Hashable:
    return tuple([(key, pick) for key, pick in way.chosen.items() if key[0] not in own])
