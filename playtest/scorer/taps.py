"""The taps from which a game's table is worked out, and those that change the game as a whole."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

Cards = Mapping[str, Sequence[str]]
"""What one player has in each zone."""

ADJUSTMENTS = "adjustments"
CHOICES = "choices"
"""The zone whose value is all of a player's `choices`, as a tableau has them."""
NOTE = "@note"
RULING = "@ruling "
"""With a ruling's id after it, the zone of that ruling's reading."""
LAST_ROUND = "@last-round"
"""The zone of the last round that was played, kept with the first seat."""
ORDER = "@order"
"""The zone whose value is the seats of those who play, in turn order."""
REST = "@rest"
"""The keys of a reopened tableau that no zone shows. They are kept as they are."""
PHOTO = "photo-"
"""The start of the `action` of the taps that enter a photograph."""


class Tap(NamedTuple):
    """One edit from a phone.

    `op` is `add` or `remove` for one item of a zone, `set` for a value, or `put` for all of a
    player's cards. `undo` takes back the taps with the ids in `value` or, with none, the device's
    last. `drop` makes it as if those taps had never come.
    """

    id: str
    device: str
    op: str
    stage: int = 0
    """The year end, counted from 1, or 0 for the final tally."""
    seat: int = 0
    zone: str = ""
    value: Any = None
    base: Cards | None = None
    """The cards that the player was shown as carried over from the year before."""
    action: str = ""
    """Taps that share this are undone together, such as a name that was stored as it was typed."""
    widths: Mapping[str, int] | None = None
    """The columns that each grid had, since a place in one is stored as a single number."""

    @property
    def is_game_wide(self) -> bool:
        return self.zone in ("name", "role", NOTE, ORDER) or self.zone.startswith(RULING)


class Setup(NamedTuple):
    game: str
    variant: str | None
    players: Sequence[Sequence[str]]
    """Each seat's name and role."""
    rulings: Mapping[str, str]
    by_year: bool = True
    """Whether a game with year ends opens at the first, and not at the final tally."""
    draft: int = 0
    """The kept draft that it is entered and scored by. With 0, it follows today's files."""
    fingerprint: str = ""
    """That draft's, since its number may come to mean another if the drafts are deleted."""
    is_named: bool = False
    """Whether somebody chose the draft, so that nothing is asked about it."""


def standing(taps: Sequence[Tap]) -> list[Tap]:
    """Return the taps that were not undone or dropped, in order."""
    dropped = set()
    for tap in taps:
        if tap.op == "drop":
            dropped.update(tap.value)
    kept: list[Tap] = []
    for tap in taps:
        if tap.op == "drop" or tap.id in dropped:
            continue
        if tap.op != "undo":
            kept.append(tap)
        elif tap.value is not None:
            kept = [other for other in kept if other.id not in tap.value]
        elif own := [other for other in kept if other.device == tap.device]:
            kept.remove(own[-1])
    return kept


def corrected(setup: Setup, taps: Iterable[Tap]) -> Setup:
    """Return the setup with the seats, names, roles and rulings that later taps gave."""
    players, rulings = [list(player) for player in setup.players], dict(setup.rulings)
    for tap in taps:
        if tap.zone in (ORDER, "name", "role"):
            last = max(tap.value) if tap.zone == ORDER else tap.seat
            players += ([f"#{seat + 1}", ""] for seat in range(len(players), last + 1))
        if tap.zone == "name":
            players[tap.seat][0] = tap.value
        elif tap.zone == "role":
            players[tap.seat][1] = tap.value
        elif tap.zone.startswith(RULING):
            rulings[tap.zone.removeprefix(RULING)] = tap.value
    return setup._replace(players=players, rulings=rulings)


def note_of(taps: Sequence[Tap]) -> str:
    return next((str(tap.value) for tap in reversed(taps) if tap.zone == NOTE), "")
