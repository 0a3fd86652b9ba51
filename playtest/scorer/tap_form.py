"""Turn a game's holds into zones to tap, and the taps into a tableau."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

from checker.tableau.held_values import as_value
from components.model.game import Game
from components.rulesets import holds_of, package_of
from components.rulesets.holds import GAP, Hold
from playtest.scorer.entered_games import Setup, Tap

ADJUSTMENTS = "adjustments"
TABLE = -1
"""The seat of a shared zone."""


def is_typed(zone: Hold) -> bool:
    """Return whether a zone is one value that is set, and not cards that are tapped."""
    return zone.shape in ("number", "yes-no") or not any(item.card for item in zone.items)


@dataclass
class StageEntry:
    """What has been entered for one stage, by seat and zone."""

    held: dict[tuple[int, str], list[Any]] = field(default_factory=dict)
    typed: dict[tuple[int, str], Any] = field(default_factory=dict)

    def of(self, seat: int, zone: str) -> list[Any]:
        return self.held.setdefault((seat, zone), [])

    def apply(self, tap: Tap, zones: Mapping[str, Hold]) -> None:
        """Apply a tap. Adding more of an item than one player can have changes nothing."""
        zone = zones.get(tap.zone)
        seat = TABLE if zone and zone.shared else tap.seat
        if tap.op == "set":
            self.typed[seat, tap.zone] = tap.value
            return
        held = self.of(seat, tap.zone)
        if zone and zone.ordered:
            _apply_to_cell(tap, zone, held)
        elif tap.op == "remove":
            if tap.value in held:
                held.remove(tap.value)
        elif zone and zone.shape == "one":
            held[:] = [tap.value]
        else:
            item = zone.by_key.get(str(tap.value)) if zone else None
            if item is None or item.most is None or held.count(tap.value) < item.most:
                held.append(tap.value)

    def value(self, seat: int, zone: Hold) -> Any:
        """Return a zone's value as a tableau has it."""
        if is_typed(zone):
            return self.typed.get((seat, zone.key))
        held = self.of(seat, zone.key)
        return as_value(zone, held if zone.shape == "grid" else (k for k in held if k != GAP))


def _apply_to_cell(tap: Tap, zone: Hold, held: list[str]) -> None:
    """A tap's value is an item, which takes the first gap, or `{at: cell, item: key}`.

    A card that is taken away leaves a gap, so that the others keep their places.
    """
    at, key = [*held, GAP].index(GAP), tap.value
    if isinstance(tap.value, dict):
        at, key = tap.value["at"], tap.value["item"]
    if tap.op == "remove":
        if held[at : at + 1] == [key]:
            held[at] = GAP
    elif zone.shape != "grid" or at < zone.columns * zone.rows:
        held += [GAP] * (at + 1 - len(held))
        held[at] = key
    while held[-1:] == [GAP]:
        held.pop()


class TapForm:
    """The form of a game that is scored once. One with year ends has a subclass."""

    def __init__(self, game: Game) -> None:
        self.game, holds = game, holds_of(game)
        self.role, self.years = holds.role, holds.years
        self.roles = {item.key: item.name for item in self.role.items} if self.role else {}

    def zones(self, stage: int, players: int) -> Sequence[Hold]:
        return [hold for hold in holds_of(self.game, players).every if not hold.role]

    def entered(
        self, setup: Setup, taps: Sequence[Tap], stage: int
    ) -> tuple[StageEntry, dict[str, Any]]:
        """Return what has been entered for a stage, and the same as a tableau for the checker."""
        entry, zones = StageEntry(), {z.key: z for z in self.zones(stage, len(setup.players))}
        for tap in of_stage(taps, stage):
            entry.apply(tap, zones)
        head = {"variant": setup.variant, "rulings": dict(setup.rulings)}
        return entry, head | self.tableau(entry, setup, stage)

    def tableau(self, entry: StageEntry, setup: Setup, stage: int) -> dict[str, Any]:
        zones = self.zones(stage, len(setup.players))
        players = [
            {"name": name, ADJUSTMENTS: entry.of(seat, ADJUSTMENTS)}
            | ({self.role.key: role} if self.role else {})
            | {zone.key: entry.value(seat, zone) for zone in zones if not zone.shared}
            | ({} if stage else {"claimed": entry.typed.get((seat, "claimed"))})
            for seat, (name, role) in enumerate(setup.players)
        ]
        return {"players": players} | {z.key: entry.value(TABLE, z) for z in zones if z.shared}


def tap_form_of(game: Game) -> TapForm:
    make: Callable[[Game], TapForm] = TapForm
    if holds_of(game).years:
        make = import_module(f"playtest.games.{package_of(game)}.tap_form").YearsTapForm
    return make(game)


def renamed(setup: Setup, taps: Iterable[Tap]) -> Setup:
    """Return the setup with the names and roles that later taps corrected."""
    players = [list(player) for player in setup.players]
    for tap in taps:
        if tap.zone in ("name", "role"):
            players[tap.seat][tap.zone == "role"] = tap.value
    return setup._replace(players=players)


def of_stage(taps: Iterable[Tap], stage: int) -> list[Tap]:
    return [tap for tap in taps if tap.stage == stage and tap.zone not in ("name", "role")]
