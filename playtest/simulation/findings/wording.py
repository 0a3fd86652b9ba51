"""The thresholds and the wording that all findings share."""

import math
from collections.abc import Sequence

from components.language import Text, same
from components.messages import COMMA, join, tr

CLOSE = 0.02
"""Win rates that are nearer than this don't differ to a designer."""


def percent(share: float | None) -> Text:
    return same("-" if share is None else f"{share:.0%}")


def signed(points: float | None) -> str:
    return "-" if points is None else f"{points:+z.1f}"


def listed(items: Sequence[Text], most: int, between: Text = COMMA) -> Text:
    more = len(items) - most
    rest = [tr("and {more} more", ja="ほか{more}件", more=more)] if more > 1 else items[most:]
    return join([*items[:most], *rest], between)


def games_for(games: int, reach: float, wanted: float) -> str:
    """Estimate, as a round number, how many games would narrow an interval's reach to `wanted`."""
    needed = max(games * (reach / wanted) ** 2, 2 * games, 200)
    step = 10 ** math.floor(math.log10(needed))
    return f"{math.ceil(needed / step) * step:,}"
