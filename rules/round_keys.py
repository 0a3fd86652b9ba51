"""Find the rounds that a tableau's keys name, such as `bid-7`, before it is read."""

import re
from collections.abc import Iterator

from rules.holds import Holds
from rules.tableau.names import spelling

_NUMBERED = re.compile(r"(.+)-([0-9]{1,6})")


def last_round_named(holds: Holds, tableau: object) -> int:
    """Return the highest round of any key, filled in or not, among those that the game can have."""
    numbers = (number for _, number in rounds_named(holds, tableau))
    return max((number for number in numbers if number <= holds.most_rounds), default=0)


def rounds_named(holds: Holds, tableau: object) -> Iterator[tuple[str, int]]:
    """Yield each key that is a round's hold and a number, with that number."""
    stems = set()
    for hold in holds.every:
        if hold.round == 1:
            stems |= {spelling(name).removesuffix("-1") for name in (hold.key, *hold.aliases)}
    for key in dict.fromkeys(_keys(tableau)):
        found = _NUMBERED.fullmatch(spelling(key))
        if found and found[1] in stems:
            yield key, int(found[2])


def _keys(tableau: object) -> Iterator[str]:
    """Yield the table's keys and the players'."""
    if not isinstance(tableau, dict):
        return
    for key, value in tableau.items():
        yield str(key)
        for player in value if isinstance(value, list) else ():
            if isinstance(player, dict):
                yield from map(str, player)
