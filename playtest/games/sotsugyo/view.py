"""What a player can see."""

from collections.abc import Mapping
from typing import NamedTuple

from checker.games.sotsugyo.tableau import Player
from playtest.games.sotsugyo.actions import Numbers
from rules.sotsugyo.box import Break, Study


class Seat(NamedTuple):
    """Everything face up in front of one player. A `Seat` is replaced, never changed."""

    subject: str
    upright: Mapping[str, Numbers]
    scored: Mapping[str, Numbers]
    events: tuple[Study, ...] = ()
    markers: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    rescheduled: int = 0

    def as_player(self, seat: int) -> Player:
        scored = _as_cards(self.scored)
        upright = _as_cards(self.upright)
        return Player(name_of(seat), self.subject, scored, self.skills, upright, self.markers)


def name_of(seat: int) -> str:
    return f"P{seat + 1}"


def _as_cards(by_color: Mapping[str, Numbers]) -> tuple[Study, ...]:
    cards = []
    for color, values in by_color.items():
        for value in values:
            cards.append(Study(color, value))
    return tuple(cards)


class TurnRules(NamedTuple):
    """The rules of a turn for one player, with every break in force applied."""

    hand_limit: int
    schedule: int
    reschedules: int
    free_events: int
    guidance: int
    highest: bool
    keep_hand: bool
    breaks: tuple[Break, ...]
    after_lesson: tuple[Break, ...]


class View(NamedTuple):
    """What the player to act can see: no other hand, and the order of no face-down pile."""

    seat: int
    year: int
    turn: int
    """The turn within this year, counting all players' turns from 0."""
    hand: tuple[Study, ...]
    schedule: tuple[Study, ...]
    seats: tuple[Seat, ...]
    turn_rules: TurnRules
    guided: int
    redealt: int
    """How often this player has rescheduled in this turn."""
    breaks_left: int
    discards: tuple[Study, ...]
