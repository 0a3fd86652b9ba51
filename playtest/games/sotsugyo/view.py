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
        upright, scored = (
            tuple([Study(color, value) for color, values in cards.items() for value in values])
            for cards in (self.upright, self.scored)
        )
        return Player(f"P{seat + 1}", self.subject, scored, self.skills, upright, self.markers)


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
