"""What has been entered for one stage of a game, and what a tap does to it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from playtest.scorer.taps import Cards, Tap
from rules.holds import GAP, Hold
from rules.shapes.carrier import Carrier

TABLE = -1
"""The seat of a shared zone."""


def alike(first: Cards, second: Cards) -> bool:
    zones = {*first, *second}
    return all(Counter(first.get(zone, ())) == Counter(second.get(zone, ())) for zone in zones)


@dataclass
class StageEntry:
    """Cards, adjustments and typed values, by seat and zone."""

    held: dict[tuple[int, str], list[Any]] = field(default_factory=dict)
    typed: dict[tuple[int, str], Any] = field(default_factory=dict)

    def of(self, seat: int, zone: str) -> list[Any]:
        return self.held.setdefault((seat, zone), [])

    def cards(self, seat: int, zones: Mapping[str, Hold]) -> dict[str, list[str]]:
        """Return one player's own cards, or with `TABLE` the shared ones."""
        own = (z for z in zones.values() if z.shared == (seat == TABLE) and not z.is_typed)
        return {zone.key: list(self.of(seat, zone.key)) for zone in own}

    def put(self, seat: int, cards: Cards) -> None:
        self.held |= {(seat, zone): list(keys) for zone, keys in cards.items()}

    def apply(self, tap: Tap, zones: Mapping[str, Hold]) -> None:
        """Apply a tap. Adding more of an item than one player can have changes nothing."""
        zone = zones.get(tap.zone)
        seat = TABLE if zone and zone.shared else tap.seat
        if tap.op == "set":
            self.typed[seat, tap.zone] = tap.value
            return
        if tap.op == "put":
            self.put(seat, tap.value)
            return
        held = self.of(seat, tap.zone)
        if zone and zone.ordered:
            _apply_to_cell(tap, zone, held)
        else:
            _apply_to_pile(tap, zone, held)

    def value(self, seat: int, zone: Hold) -> Any:
        """Return a zone's value as a tableau has it, or None if nothing is entered in it."""
        if zone.is_typed:
            return self.typed.get((seat, zone.key))
        held = self.of(seat, zone.key)
        cards = [key for key in held if key != GAP]
        if not cards:
            return None
        return zone.value_of(held if zone.places else cards)


def _is_same(zone: Hold | None, first: Any, second: Any) -> bool:
    """A typed tableau may say `turned 0` of a card, which a page leaves out."""
    if not (isinstance(zone, Carrier) and first in zone.by_key and second in zone.by_key):
        return bool(first == second)
    one, other = zone.laid(first), zone.laid(second)
    return one._replace(turned=one.turned or 0) == other._replace(turned=other.turned or 0)


def _apply_to_pile(tap: Tap, zone: Hold | None, held: list[Any]) -> None:
    """With no zone, the pile is a player's adjustments, or a zone that an edit has removed."""
    value = tap.value
    if zone and isinstance(value, dict):  # from before an edit took away the zone's order
        value = value["item"]
    if tap.op == "remove":
        found = (one for one in held if _is_same(zone, one, value))
        if (one := next(found, None)) is not None:
            held.remove(one)
    elif zone and zone.is_single:
        held[:] = [value]
    else:
        item = zone.by_key.get(str(value)) if zone else None
        if item is None or item.most is None or held.count(value) < item.most:
            held.append(value)


def _apply_to_cell(tap: Tap, zone: Hold, held: list[str]) -> None:
    """A tap's value is an item, which takes the first gap, or `{at: cell, item: key}`.

    A card that is taken away leaves a gap, so that the others keep their places.
    """
    at, key = [*held, GAP].index(GAP), tap.value
    if isinstance(tap.value, dict):
        at, key = tap.value["at"], tap.value["item"]
    elif tap.op == "remove" and key in held:  # from before an edit gave the zone an order
        at = held.index(key)
    if tap.op == "remove":
        if at < len(held) and _is_same(zone, held[at], key):
            held[at] = GAP
    elif not zone.places or at < zone.places:
        held += [GAP] * (at + 1 - len(held))
        held[at] = key
    while held[-1:] == [GAP]:
        held.pop()
