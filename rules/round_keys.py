"""Find the rounds that a tableau's keys name, such as `bid-7`, before it is read."""

import re
from collections.abc import Iterator

from components.files.yaml_reader import KeyPath
from rules.holds import Holds
from rules.tableau.names import spelling

_NUMBERED = re.compile(r"(.+?)(?:-([0-9]{1,6}))?")


def last_round_named(holds: Holds, tableau: object) -> int:
    """Return the highest round of any key, filled in or not, among those that the game can have."""
    numbers = (number for _, number in rounds_named(holds, tableau))
    return max((number for number in numbers if number <= holds.most_rounds), default=0)


def rounds_named(holds: Holds, tableau: object) -> Iterator[tuple[KeyPath, int]]:
    """Yield the path of each key that names a round's hold, with its round, or 0 if it has none."""
    stems = set()
    for hold in holds.every:
        if hold.round == 1:
            stems |= {spelling(name).removesuffix("-1") for name in (hold.key, *hold.aliases)}
    for path in key_paths(tableau):
        found = _NUMBERED.fullmatch(spelling(str(path[-1])))
        if found and found[1] in stems:
            yield path, int(found[2] or 0)


def key_paths(tableau: object) -> Iterator[KeyPath]:
    """Yield the table's keys and the players'."""
    if not isinstance(tableau, dict):
        return
    for key, value in tableau.items():
        yield (key,)
        for seat, player in enumerate(value if isinstance(value, list) else ()):
            if isinstance(player, dict):
                yield from ((key, seat, own) for own in player)
