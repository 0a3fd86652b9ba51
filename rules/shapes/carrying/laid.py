"""One card of a hold, with its extras."""

from collections.abc import Mapping
from typing import NamedTuple

UNNAMED = "face down"
"""In place of an id, a card that nobody has named."""
TURNED, FACE_DOWN, CARRIER = "turned", "face_down", "carrier"
"""As formulas name them."""

Load = int | tuple[str, ...]
"""So many counters, or the keys of so many tokens or cards."""


class Laid(NamedTuple):
    card: str
    """Its id, or `UNNAMED`."""
    carried: Mapping[str, Load] = {}
    """What it has none of is left out."""
    turned: int | None = None
    """In degrees, clockwise, if the tableau says."""
    face_down: bool = False
    unknown: frozenset[str] = frozenset()
    """What was given as `?`: the keys of carried things, or `TURNED`."""


def amount(load: Load) -> int:
    return load if isinstance(load, int) else len(load)
