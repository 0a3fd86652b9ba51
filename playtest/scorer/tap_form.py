"""Describe a game's tap form: its zones of cards, and the tableau that the taps add up to."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple, Protocol

from checker.referee import referee_of
from components.language import Text
from components.model.game import Game
from components.rulesets import PACKAGES
from playtest.scorer.entered_games import Setup, Tap

ADJUSTMENTS = "adjustments"


class Item(NamedTuple):
    key: str
    name: Text
    card: str
    """The id of the card whose picture stands for it."""
    supply: int | None
    """The number in the box, for all players together, or None if the box is not the limit."""
    most: int | None = None
    """How many one player can have."""


class Zone(NamedTuple):
    key: str
    label: Text
    items: Sequence[Item]
    columns: int
    pool: str = ""
    """The name of the supply, shared by all zones that draw on the same cards."""
    shared: bool = False
    """Whether the zone is common to all players."""


@dataclass
class StageEntry:
    """What has been entered for one stage. A shared zone is under the seat -1."""

    held: dict[tuple[int, str], list[Any]] = field(default_factory=dict)
    claims: dict[int, int | None] = field(default_factory=dict)

    def of(self, seat: int, zone: str) -> list[Any]:
        return self.held.setdefault((seat, zone), [])

    def apply(self, tap: Tap, zones: Mapping[str, Zone]) -> None:
        """Apply a tap. Adding more of an item than one player can have changes nothing."""
        if tap.op == "set":
            self.claims[tap.seat] = tap.value
            return
        held, items = (
            self.of(tap.seat, tap.zone),
            zones[tap.zone].items if tap.zone in zones else (),
        )
        most = next((item.most for item in items if item.key == tap.value), None)
        if tap.op == "add" and (most is None or held.count(tap.value) < most):
            held.append(tap.value)
        elif tap.op == "remove" and tap.value in held:
            held.remove(tap.value)


class TapForm(Protocol):
    role_label: Text
    roles: Mapping[str, Text]
    years: int
    """How many year ends come before the final tally."""

    def zones(self, stage: int, players: int) -> Sequence[Zone]: ...

    def entered(
        self, setup: Setup, taps: Sequence[Tap], stage: int
    ) -> tuple[StageEntry, dict[str, Any]]:
        """Return what has been entered for a stage, and the same as a tableau for the checker."""


def tap_form_of(game: Game) -> TapForm:
    box = referee_of(game).box(game)
    make: Callable[[Any], TapForm] = import_module(
        f"playtest.games.{PACKAGES[game.rules]}.tap_form"
    ).TapForm
    return make(box)


def renamed(setup: Setup, taps: Iterable[Tap]) -> Setup:
    """Return the setup with the names and roles that later taps corrected."""
    players = [list(player) for player in setup.players]
    for tap in taps:
        if tap.zone in ("name", "role"):
            players[tap.seat][tap.zone == "role"] = tap.value
    return setup._replace(players=players)


def of_stage(taps: Iterable[Tap], stage: int) -> list[Tap]:
    return [tap for tap in taps if tap.stage == stage and tap.zone not in ("name", "role")]
