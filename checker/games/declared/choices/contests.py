"""Find the stable picks of players who meet only in contests such as a majority.

Picks that give a player the same standings are one to the others, and the player takes the best of
them. A contest is then run once for each order in which the players can come.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import combinations
from math import prod
from typing import Any

from checker.games.declared.choices.combinations import Combinations, Mask, Partition, TooVaried
from checker.games.declared.choices.plan import Chosen, Search
from checker.games.declared.choices.standings import (
    Standing,
    contested,
    goes_by_standings,
    standings,
)
from checker.games.declared.choices.sweep import sweeps
from checker.games.declared.choices.tally import Tally, greatest, unalike
from checker.games.declared.choices.turn import Best, Turn
from rules.formulas.expressions import OTHERS, SO_FAR
from rules.formulas.sides import TEAM
from rules.formulas.values import Seat, Value
from rules.steps.places import Places
from rules.steps.step import AnyStep, Contest, Entrant

_MOST_COMBINATIONS = 8_000_000

_Offers = dict[tuple[Standing, ...], Best]
"""For each set of standings that a player can reach, the picks that are best in all else."""


def meet_only_in_contests(search: Search) -> bool:
    contests = [step for step in search.steps if isinstance(step, Contest)]
    is_apart = search.reads.isdisjoint((OTHERS, TEAM, SO_FAR))
    return is_apart and all(goes_by_standings(step, search) for step in contests)


def stable_in_contests(
    search: Search, steps: Sequence[AnyStep], table: Sequence[Seat]
) -> Iterator[Chosen]:
    """Yield one stable set of picks for each way in which such sets differ in their worth."""
    contests = [step for step in steps if isinstance(step, Contest)]
    offers = [_offers(Turn(search, steps, (seat,), (seat,), {}), contests) for seat in table]
    if prod(map(len, offers)) > _MOST_COMBINATIONS:
        raise TooVaried
    return _Table(search, contests, table, offers).stable()


def _offers(turn: Turn, contests: Sequence[Contest[Any]]) -> _Offers:
    offers: _Offers = {}
    for sweep in sweeps(turn, steps_left_out=contests):
        together: Partition = {(): sweep.among}
        for contest in contests:
            own = standings(contest, turn.search, sweep.trials, turn.side[0], sweep.among)
            together = sweep.trials.combinations.crossed(together, own, lambda a, b: (*a, b))
        for reached, mask in together.items():
            best = sweep.best(mask)
            if reached not in offers or best.worth > offers[reached].worth:
                offers[reached] = best
    return offers


class _Table:
    """Every combination of one offer from each player."""

    def __init__(
        self,
        search: Search,
        contests: Sequence[Contest[Any]],
        seats: Sequence[Seat],
        offers: Sequence[_Offers],
    ) -> None:
        self._seats, self._offers = seats, [list(own.items()) for own in offers]
        self._combinations = Combinations([len(own) for own in offers], seats[0].work)
        prizes: list[list[Partition]] = [[] for _ in seats]
        for index, contest in enumerate(contests):
            for place, value in enumerate(contested(contest, seats[0])):
                entries = [[reached[index][place] for reached in own] for own in offers]
                for own, won in zip(prizes, self._prizes(contest, value, entries), strict=True):
                    own.append(won)
        points_at = 1 + len(search.aims)
        self._worths = [self._worth(n, points_at, own) for n, own in enumerate(prizes)]

    def stable(self) -> Iterator[Chosen]:
        every = stable = self._combinations.every
        for seat, worth in enumerate(self._worths):
            stable &= greatest(worth, every, partial(self._combinations.whatever_it_takes, seat))
        for alike in unalike([tally for worth in self._worths for tally in worth], stable):
            chosen: Chosen = {}
            for own, place in zip(self._offers, self._combinations.first_of(alike), strict=True):
                chosen |= own[place][1].chosen
            yield chosen

    def _worth(self, seat: int, points_at: int, prizes: list[Partition]) -> list[Tally]:
        worths = [best.worth for _, best in self._offers[seat]]
        tallies = []
        for place, figures in enumerate(zip(*worths, strict=True)):
            terms = [self._by(seat, figures), *(prizes if place == points_at else ())]
            tallies.append(Tally(terms, self._combinations))
        return tallies

    def _by(self, seat: int, values: Sequence[Value]) -> Partition:
        """Return the partition by something that each of a player's offers has."""
        offers: dict[Value, int] = {}
        for place, value in enumerate(values):
            offers[value] = offers.get(value, 0) | 1 << place
        found: Partition = {}
        for value, own in offers.items():
            self._combinations.add(found, value, self._combinations.taking(seat, own))
        return found

    def _prizes(
        self, contest: Contest[Any], value: Value, entries: Sequence[Sequence[Entrant | None]]
    ) -> list[Partition]:
        """Return each player's points from one contest, with more as better."""
        prizes: list[Partition] = [{} for _ in self._seats]
        if contest.grouping:
            for seat in self._seats:
                contest.grouping.enter(seat, value, {})
        for mask in self._orders(contest, entries):
            picked = zip(entries, self._combinations.first_of(mask), strict=True)
            entrants = [entry for own, place in picked if (entry := own[place])]
            for entrant in entrants:
                points = contest.sign * contest.points(entrant, entrants, None)
                self._combinations.add(prizes[entrant.seat.index], points, mask)
        return prizes

    def _orders(
        self, contest: Contest[Any], entries: Sequence[Sequence[Entrant | None]]
    ) -> list[Mask]:
        """Split the combinations by who takes part, who has nothing, and who is ahead of whom."""
        direction = contest.direction if isinstance(contest, Places) else 1
        ranks = [[e and (direction * e.measure, e.tie_breaks) for e in own] for own in entries]
        splits = []
        for seat, own in enumerate(entries):
            splits.append(self._by(seat, [e and _compared(e.measure, 0) for e in own]))
        for first, second in combinations(range(len(entries)), 2):
            splits.append(self._who_leads(first, ranks[first], second, ranks[second]))
        orders: Partition = {(): self._combinations.every}
        for split in splits:
            orders = self._combinations.crossed(orders, split, lambda a, b: (*a, b))
        return list(orders.values())

    def _who_leads(
        self, first: int, ranks: Sequence[Value], second: int, others: Sequence[Value]
    ) -> Partition:
        found: Partition = {}
        for rank, mask in self._by(first, ranks).items():
            results = [_compared(rank, other) if rank and other else 0 for other in others]
            for result, against in self._by(second, results).items():
                self._combinations.spend(2)
                self._combinations.add(found, result, mask & against)
        return found


def _compared(one: Value, other: Value) -> int:
    return int(one > other) - int(one < other)
