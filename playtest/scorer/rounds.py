"""Tell a round that was played with nothing from one that was not played."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.holds import Hold
from rules.tableau.typed_lists import NOTHING


def round_count(zones: Iterable[Hold]) -> int:
    return max((zone.round for zone in zones), default=0)


def last_entered(tableau: Mapping[str, Any], zones: Iterable[Hold]) -> int:
    """Return the last round for which a tableau has a value, if only an empty one."""
    owners = [tableau, *tableau["players"]]
    entered = set[str]().union(*owners)
    return round_count(zone for zone in zones if zone.key in entered)


def end_at(last: int, values: dict[str, Any], zones: Iterable[Hold]) -> None:
    """Enter the blanks of the last round as empty, and take empty lists out of later rounds."""
    for zone in zones:
        if zone.round == last and zone.empty is not None:
            values.setdefault(zone.key, zone.empty)
        elif zone.round > last and _is_empty(values.get(zone.key)):
            del values[zone.key]


def _is_empty(value: Any) -> bool:
    return value is False or value == [] or (isinstance(value, str) and value in NOTHING)
