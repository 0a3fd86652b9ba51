"""The thresholds and the wording that all findings share."""

import math
from collections.abc import Sequence

from components.language import Text, same
from components.messages import COMMA, join, tr
from playtest.simulation.accumulator import Estimate

CLOSE = 0.02
"""Win rates that are nearer than this don't differ to a designer."""


def percent(share: float | None) -> Text:
    return same("-" if share is None else f"{share:.0%}")


def signed(points: float | None) -> str:
    return "-" if points is None else f"{points:+z.1f}"


def listed(items: Sequence[Text], most: int, between: Text = COMMA) -> Text:
    """List `most` items and count the rest, unless only one is left, which is as short to name."""
    more = len(items) - most
    if more <= 1:
        return join(items, between)
    return join([*items[:most], tr("and {count} more", count=more)], between)


def games_for(games: int, reach: float, wanted: float) -> int:
    """Estimate, as a round number, how many games would narrow an interval's reach to `wanted`."""
    needed = max(games * (reach / wanted) ** 2, 2 * games, 200)
    step: int = 10 ** math.floor(math.log10(needed))
    return math.ceil(needed / step) * step


def reach_of(wins: Estimate, fair_share: float) -> float:
    """Return how far from a fair share a win rate could be."""
    if wins.interval is None:
        return 1
    return max(wins.interval.high - fair_share, fair_share - wins.interval.low)
