"""Accumulate each game's measurements in a fixed number of sums, and estimate 95% intervals.

Everything measured is a ratio: wins over seats played, points over players, and so on. Games are
independent but the seats of one game are not, so errors come from sums of products over whole games
(the delta method). The sums are integers, so the order in which they are added can't matter.
"""

import math
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Mapping
from fractions import Fraction
from itertools import accumulate
from typing import NamedTuple

from playtest.stats.intervals import Interval, Spread, t_value, wilson

Key = tuple[int, str, str]
"""The index of the `SimulatedGame`, the kind of measurement, and its name within that kind."""
Measures = dict[Key, tuple[int, int]]
"""One deal's amounts, each with the number of chances that it is out of."""


class Estimate(NamedTuple):
    value: float | None
    """The estimate, or None if there was nothing to measure."""
    interval: Interval | None
    """The 95% interval, or None if there was too little data."""
    total: int = 0
    out_of: int = 0

    def to_json(self, name: str) -> dict[str, float | None]:
        _, low, high = self.interval or (None, None, None)
        figures = {name: self.value, "low": low, "high": high}
        return {key: None if x is None else round(x, 6) for key, x in figures.items()}


class Accumulator:
    def __init__(self) -> None:
        self._sums: dict[tuple[Key, ...], list[int]] = {}
        """Sums of games, amounts and chances for one key, and of four products for two keys."""
        self._values: Counter[tuple[Key, int]] = Counter()

    def add(self, measures: Measures, pairs: Iterable[tuple[Key, Key]]) -> None:
        """Add one deal. `pairs` are the measurements whose difference will be asked for."""
        for key, (x, n) in measures.items():
            self._add_to_sums((key,), (1, x, n))
            self._add_to_sums((key, key), (x * x, x * n, x * n, n * n))
        for first, second in pairs:
            if first in measures and second in measures:
                (x, n), (y, m) = measures[first], measures[second]
                self._add_to_sums((first, second), (x * y, x * m, n * y, n * m))

    def note(self, values: Mapping[Key, Iterable[int]]) -> None:
        """Count each of these values, so that `spread` can describe them."""
        self._values.update((key, value) for key, seen in values.items() for value in seen)

    def merge(self, other: "Accumulator") -> None:
        for keys, amounts in other._sums.items():
            self._add_to_sums(keys, amounts)
        self._values.update(other._values)

    def names(self, game_index: int, kind: str) -> list[str]:
        return sorted({keys[0][2] for keys in self._sums if keys[0][:2] == (game_index, kind)})

    def rate(self, key: Key) -> Estimate:
        """Estimate a rate by Wilson's interval, widened where one game's chances are correlated."""
        games, total, chances = self._totals(key)
        if not chances:
            return Estimate(None, None)
        rate, trials = total / chances, chances
        if chances > games:
            variance = self._covariance(key, key)
            worth = round(rate * (1 - rate) / variance) if variance else games
            trials = max(1, min(chances, worth))
        _, low, high = wilson(round(rate * trials), trials)
        return Estimate(rate, Interval(rate, min(low, rate), max(high, rate)), total, chances)

    def mean(self, key: Key) -> Estimate:
        games, total, chances = self._totals(key)
        if not chances:
            return Estimate(None, None)
        interval = _around(total / chances, self._covariance(key, key), games)
        return Estimate(total / chances, interval, total, chances)

    def rate_change(self, first: Key, second: Key) -> Estimate:
        """Estimate the rate of `second` less that of `first`, by Newcombe's paired interval.

        That interval stays wide for a card that lost its only two games.
        """
        before, after = self.rate(first).interval, self.rate(second).interval
        if not (before and after):
            return Estimate(None, None)
        scale = math.sqrt(self._covariance(first, first) * self._covariance(second, second))
        correlation = self._covariance(first, second) / scale if scale else 0.0

        def reach(one: float, other: float) -> float:
            return math.sqrt(max(0.0, one**2 + other**2 - 2 * correlation * one * other))

        change = after.value - before.value
        down = reach(after.value - after.low, before.high - before.value)
        up = reach(after.high - after.value, before.value - before.low)
        return Estimate(change, Interval(change, change - down, change + up))

    def mean_change(self, first: Key, second: Key) -> Estimate:
        """Estimate the mean of `second` less that of `first`, without the luck of shared deals."""
        (games, x, n), (other_games, y, m) = self._totals(first), self._totals(second)
        if not (n and m):
            return Estimate(None, None)
        apart = self._covariance(first, first) + self._covariance(second, second)
        variance = apart - 2 * self._covariance(first, second)
        change = y / m - x / n
        return Estimate(change, _around(change, variance, min(games, other_games)))

    def spread(self, key: Key) -> Spread | None:
        """Return what `intervals.spread` would for the noted values, without listing them all."""
        counted = sorted((value, n) for (each, value), n in self._values.items() if each == key)
        if not counted:
            return None
        ends = list(accumulate(n for _, n in counted))

        def quartile(index: int) -> float:
            rank, part = divmod((ends[-1] - 1) * index, 4)
            below, above = (counted[bisect_right(ends, r)][0] for r in (rank, rank + bool(part)))
            return below + (above - below) * part / 4

        mean = sum(value * n for value, n in counted) / ends[-1]
        return Spread._make([*map(quartile, range(5)), mean])

    def _add_to_sums(self, keys: tuple[Key, ...], amounts: Iterable[int]) -> None:
        if (sums := self._sums.get(keys)) is None:
            self._sums[keys] = list(amounts)
        else:
            for index, amount in enumerate(amounts):
                sums[index] += amount

    def _totals(self, key: Key) -> list[int]:
        return self._sums.get((key,), [0, 0, 0])

    def _covariance(self, first: Key, second: Key) -> Fraction:
        (_, x, n), (_, y, m) = self._totals(first), self._totals(second)
        xy, xm, ny, nm = self._sums.get((first, second), [0, 0, 0, 0])
        return Fraction(n * m * xy - n * y * xm - x * m * ny + x * y * nm, (n * m) ** 2)


def _around(value: float, variance: Fraction, games: int) -> Interval | None:
    if games < 2:
        return None
    reach = t_value(games - 1) * math.sqrt(variance * games / (games - 1))
    return Interval(value, value - reach, value + reach)
