"""Accumulate each game's measurements in a fixed number of sums, and estimate 95% intervals.

Everything measured is a ratio: wins over seats played, points over players, and so on. Games are
independent but the seats of one game are not, so errors come from sums of products over whole games
(the delta method). The sums are integers, in parts of `_UNIT`, so their order can't matter.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from operator import add
from typing import Any, NamedTuple

from components.numbers import Number, plain
from playtest.intervals import Interval, Spread, t_value, wilson

Key = tuple[int, str, str]
"""The index of the `SimulatedGame`, the kind of measurement, and its name within that kind."""
Measures = dict[Key, tuple[Number, int]]
"""One deal's amounts, each with the number of chances that it is out of."""

_UNIT = 3_603_600
"""It has every factor up to 16, and 100, so that a shared win or half a point is exact."""
_FEW_GAMES = 20
_NO_SUMS = (0,) * 7


class Estimate(NamedTuple):
    value: float | None
    """The estimate, or None if there was nothing to measure."""
    interval: Interval | None
    """The 95% interval, or None if there was too little data."""
    total: float = 0
    out_of: int = 0
    games: int = 0
    """How many games it was seen in."""

    def among(self, rows: int, least_games: int = _FEW_GAMES) -> Interval | None:
        """Return the interval that allows for so many rows, or None after too few games."""
        if not self.interval or self.games < least_games:
            return None
        wider = t_value(self.games - 1, max(rows, 1)) / t_value(self.games - 1)
        value, low, high = self.interval
        return Interval(value, value - (value - low) * wider, value + (high - value) * wider)

    def sure_side_of(self, mark: float, rows: int = 1) -> int:
        """Return 1 if it is surely above `mark`, -1 if surely below, and otherwise 0."""
        interval = self.among(rows)
        return interval.side_of(mark) if interval else 0

    def to_json(self, name: str) -> dict[str, float | None]:
        _, low, high = self.interval or (None, None, None)
        figures = {name: self.value, "low": low, "high": high}
        # Adding 0.0 turns -0.0 into 0.0.
        return {key: None if x is None else round(x, 6) + 0.0 for key, x in figures.items()}


NOTHING = Estimate(None, None)


class Accumulator:
    def __init__(self) -> None:
        self._sums: dict[Key, tuple[int, ...]] = {}
        """Sums of games, amounts and chances, then of the four products of those two."""
        self._products: dict[tuple[Key, Key], tuple[int, ...]] = {}
        self._values: Counter[tuple[Key, float]] = Counter()

    def add(self, measures: Measures, pairs: Iterable[tuple[Key, Key]]) -> None:
        """Add one deal. `pairs` are the measurements whose difference will be asked for."""
        # Here and below, x and y are amounts, and n and m the chances that they are out of.
        whole = {key: (round(x * _UNIT), n) for key, (x, n) in measures.items()}
        for key, (x, n) in whole.items():
            _add_to(self._sums, key, (1, x, n, x * x, x * n, x * n, n * n))
        for first, second in pairs:
            if first in whole and second in whole:
                (x, n), (y, m) = whole[first], whole[second]
                _add_to(self._products, (first, second), (x * y, x * m, n * y, n * m))

    def note(self, values: Mapping[Key, Iterable[Number]]) -> None:
        """Count each of these values, so that `spread` can describe them."""
        for key, seen in values.items():
            for value in seen:
                self._values[key, round(plain(value), 2)] += 1

    def merge(self, other: "Accumulator") -> None:
        for key, amounts in other._sums.items():
            _add_to(self._sums, key, amounts)
        for keys, amounts in other._products.items():
            _add_to(self._products, keys, amounts)
        self._values.update(other._values)

    def names(self, game_index: int, kind: str) -> list[str]:
        return sorted(key[2] for key in self._sums if key[:2] == (game_index, kind))

    def rate(self, key: Key) -> Estimate:
        """Estimate a rate by Wilson's interval, widened where one game's chances are correlated."""
        games, total, chances = self._totals(key)
        if not chances:
            return NOTHING
        rate, trials = total / chances, chances
        if chances > games:
            variance = self._covariance(key, key)
            worth = round(rate * (1 - rate) / variance) if variance else games
            trials = max(1, min(chances, worth))
        _, low, high = wilson(rate * trials, trials)
        interval = Interval(rate, min(low, rate), max(high, rate))
        return Estimate(rate, interval, total, chances, games)

    def mean(self, key: Key) -> Estimate:
        games, total, chances = self._totals(key)
        if not chances:
            return NOTHING
        interval = _around(total / chances, self._covariance(key, key), games)
        return Estimate(total / chances, interval, total, chances, games)

    def rate_change(self, first: Key, second: Key) -> Estimate:
        """Estimate the rate of `second` less that of `first`, by Newcombe's paired interval.

        That interval stays wide for a card that lost its only two games.
        """
        before, after = self.rate(first).interval, self.rate(second).interval
        if not (before and after):
            return NOTHING
        scale = math.sqrt(self._covariance(first, first) * self._covariance(second, second))
        correlation = self._covariance(first, second) / scale if scale else 0.0

        def reach(one: float, other: float) -> float:
            return math.sqrt(max(0.0, one**2 + other**2 - 2 * correlation * one * other))

        change = after.value - before.value
        down = reach(after.value - after.low, before.high - before.value)
        up = reach(after.high - after.value, before.value - before.low)
        games = min(self._totals(first)[0], self._totals(second)[0])
        return Estimate(change, Interval(change, change - down, change + up), games=games)

    def mean_change(self, first: Key, second: Key) -> Estimate:
        """Estimate the mean of `second` less that of `first`, without the luck of shared deals."""
        games, x, n = self._totals(first)
        other_games, y, m = self._totals(second)
        if not (n and m):
            return NOTHING
        apart = self._covariance(first, first) + self._covariance(second, second)
        variance = apart - 2 * self._covariance(first, second)
        change = y / m - x / n
        games = min(games, other_games)
        return Estimate(change, _around(change, variance, games), games=games)

    def against_alike(self, strata: Iterable[tuple[Key, Key]]) -> Estimate:
        """Estimate how some games differ from all the games that are like them.

        Each stratum is a key for those games, and one for all the games of their kind.
        """
        games, change, variance = 0, 0.0, Fraction()
        for some, every in strata:
            own, x, n = self._totals(some)
            alike, y, m = self._totals(every)
            if 0 < own < alike:
                change += own * (x / n - y / m)
                one_game = self._covariance(every, every) * alike * alike / (alike - 1)
                variance += one_game * own * (alike - own) / alike
            games += own
        if not games:
            return NOTHING
        return Estimate(
            change / games, _around(change / games, variance / games**2, games), games=games
        )

    def deviation(self, key: Key) -> float:
        """Return the standard deviation of the noted values."""
        counted = self._noted(key)
        total = sum(n for _, n in counted) or 1
        mean = sum(value * n for value, n in counted) / total
        return math.sqrt(sum((value - mean) ** 2 * n for value, n in counted) / total)

    def spread(self, key: Key) -> Spread | None:
        """Return what `intervals.spread` would for the noted values, without listing them all."""
        counted = self._noted(key)
        if not counted:
            return None
        ends = list(accumulate(n for _, n in counted))

        def ranked(rank: int) -> float:
            return counted[bisect_right(ends, rank)][0]

        def quartile(index: int) -> float:
            rank, part = divmod((ends[-1] - 1) * index, 4)
            below = ranked(rank)
            above = ranked(rank + 1) if part else below
            return below + (above - below) * part / 4

        mean = sum(value * n for value, n in counted) / ends[-1]
        return Spread._make([*map(quartile, range(5)), mean])

    def _noted(self, key: Key) -> list[tuple[float, int]]:
        """Return each noted value with its count, the lowest first."""
        return sorted((value, n) for (each, value), n in self._values.items() if each == key)

    def _totals(self, key: Key) -> tuple[int, float, int]:
        games, amount, chances, *_ = self._sums.get(key, _NO_SUMS)
        return games, plain(Fraction(amount, _UNIT)), chances

    def _covariance(self, first: Key, second: Key) -> Fraction:
        _, x, n, *own = self._sums[first]
        _, y, m, *_ = self._sums[second]
        xy, xm, ny, nm = own if first == second else self._products.get((first, second), [0] * 4)
        return Fraction(n * m * xy - n * y * xm - x * m * ny + x * y * nm, (n * m * _UNIT) ** 2)


def _add_to(sums: dict[Any, tuple[int, ...]], key: object, amounts: tuple[int, ...]) -> None:
    before = sums.get(key)
    sums[key] = tuple(map(add, before, amounts)) if before else amounts


def _around(value: float, variance: Fraction, games: int) -> Interval | None:
    if games < 2:
        return None
    reach = t_value(games - 1) * math.sqrt(variance * games / (games - 1))
    return Interval(value, value - reach, value + reach)
