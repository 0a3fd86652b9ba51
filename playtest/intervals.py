"""Estimate rates and means with 95% intervals. Nothing here depends on a game."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

Z = 1.959963984540054
# Student's t for 1 to 4 degrees of freedom, where the series in `t_value` is too rough.
_SMALL_T = (12.7062, 4.3027, 3.1824, 2.7764)


class Interval(NamedTuple):
    value: float
    low: float
    high: float

    def side_of(self, mark: float) -> int:
        """Return 1 if the whole interval is above `mark`, -1 if it is below, and otherwise 0."""
        if self.low > mark:
            return 1
        return -1 if self.high < mark else 0


class Spread(NamedTuple):
    least: float
    lower_quartile: float
    median: float
    upper_quartile: float
    most: float
    mean: float


def wilson(successes: float, trials: int) -> Interval:
    """Return Wilson's score interval, which stays reliable for few trials and at 0% and 100%."""
    if not trials:
        return Interval(0.0, 0.0, 1.0)
    centre = (successes + Z * Z / 2) / (trials + Z * Z)
    reach = Z * math.sqrt(successes * (trials - successes) / trials + Z * Z / 4) / (trials + Z * Z)
    low = centre - reach if successes else 0.0
    high = centre + reach if successes < trials else 1.0
    return Interval(successes / trials, low, high)


def rate_change(before: Interval, after: Interval) -> Interval:
    """Return Newcombe's interval for `after - before`, from two independent Wilson intervals."""
    change = after.value - before.value
    down = math.hypot(after.value - after.low, before.high - before.value)
    up = math.hypot(after.high - after.value, before.value - before.low)
    return Interval(change, change - down, change + up)


def t_value(freedom: int, rows: int = 1) -> float:
    """Return the 97.5% point of Student's t, by the Cornish-Fisher series.

    With several `rows`, it is the point that gives all their intervals together 95% (Bonferroni).
    """
    if freedom <= len(_SMALL_T) and rows == 1:
        return _SMALL_T[freedom - 1]
    z = statistics.NormalDist().inv_cdf(1 - 0.025 / rows)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / math.pow(freedom, power) for power, term in enumerate(terms, 1))


def mean_change(before: Sequence[float], after: Sequence[float]) -> Interval | None:
    """Return Welch's interval for the change in a mean.

    Return None if a sample has fewer than two values, or if neither sample varies.
    """
    samples = (before, after)
    if min(map(len, samples)) < 2:
        return None
    errors = [statistics.variance(sample) / len(sample) for sample in samples]
    if not any(errors):
        return None
    shares = (error**2 / (len(sample) - 1) for error, sample in zip(errors, samples, strict=True))
    freedom = int(sum(errors) ** 2 / sum(shares) + 1e-9)  # rounded down, which errs wide
    change = statistics.fmean(after) - statistics.fmean(before)
    reach = t_value(freedom) * math.sqrt(sum(errors))
    return Interval(change, change - reach, change + reach)


def spread(values: Sequence[float]) -> Spread:
    """Return the five-number summary and the mean of one or more values."""
    sample = values if len(values) > 1 else [*values, *values]
    lower, median, upper = statistics.quantiles(sample, method="inclusive")
    return Spread(min(values), lower, median, upper, max(values), statistics.fmean(values))


def trials_needed(rate: float, reach: float) -> int:
    """Estimate how many trials measure a rate near `rate` to within `reach` either way."""
    return math.ceil(Z * Z * rate * (1 - rate) / reach**2)
