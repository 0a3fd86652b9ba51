"""Digests that tell whether two records are of the same play, whatever their identities."""

from collections.abc import Mapping
from typing import Any

from components.language import fold
from playtest.records.fingerprint import digest
from playtest.records.record import Record

_SETTINGS = ("version", "game", "variant", "rulings")
_NOTHING: tuple[object, ...] = (None, "", [], {})


def play_key(record: Record, ordered: frozenset[str] = frozenset()) -> str:
    """Digest the date, the players and their cards. Order counts only in the `ordered` holds.

    Neither the case of a name counts, nor its width.
    """
    return digest([record.date.isoformat(), _however_typed(_played(record), ordered)])


def cards_key(record: Record) -> str:
    """Digest the players and their cards, in the order in which they were entered."""
    return digest(_played(record))


def holdings(record: Record) -> list[dict[str, object]]:
    """Return what each player has in the tableau, besides a name, a role and a claim."""
    players: Any = record.tableau.get("players")
    if not isinstance(players, list):
        return []
    found = []
    for seat, player in zip(record.seats, players, strict=False):
        entries = player if isinstance(player, Mapping) else {}
        held = {}
        for key, value in entries.items():
            if key not in ("name", "claimed") and value not in (seat.role_id, *_NOTHING):
                held[key] = value
        found.append(held)
    return found


def has_only_totals(record: Record) -> bool:
    """Return whether the players gave totals, and none of them has a card."""
    if record.tableau.get("years"):
        return False
    return any(seat.claimed is not None for seat in record.seats) and not any(holdings(record))


def _played(record: Record) -> dict[str, object]:
    """Return what happened at the table. A claim is part of that only where it is all there is."""
    cards = {key: value for key, value in record.tableau.items() if key not in _SETTINGS}
    played = {"game": record.game, "variant": record.variant, "cards": _without_claims(cards)}
    if record.unverified or has_only_totals(record):
        played["totals"] = [{"total": seat.claimed} for seat in record.seats]
    return played


def _without_claims(data: object) -> object:
    if isinstance(data, Mapping):
        return {key: _without_claims(value) for key, value in data.items() if key != "claimed"}
    if isinstance(data, list):
        return [_without_claims(item) for item in data]
    return data


def _however_typed(data: object, ordered: frozenset[str]) -> object:
    """Return the data with its names folded and its cards sorted."""
    if isinstance(data, Mapping):
        plain: dict[object, object] = {}
        for key, value in data.items():
            if key == "name" and isinstance(value, str):
                plain[key] = fold(value)
            elif key in ordered:
                plain[key] = value
            else:
                plain[key] = _however_typed(value, ordered)
        return plain
    if isinstance(data, list):
        items = [_however_typed(item, ordered) for item in data]
        if any(isinstance(item, dict) for item in items):
            return items  # players and years have an order
        return sorted(items, key=repr)
    return data
