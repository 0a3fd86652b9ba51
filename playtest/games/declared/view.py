"""A player's actions, and what the player can see when choosing one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from checker.games.declared.running_score import Holdings
from playtest.games.declared.phases import Phase
from rules.formulas.values import CardCopy


class Action(NamedTuple):
    verb: Literal["take", "discard", "draw"]
    card: str = ""
    """An id. A draw is blind."""


DRAW = Action("draw")


class View(NamedTuple):
    seat: int
    phase: Phase
    own: tuple[CardCopy, ...]
    """The cards that the player has in the phase's hold."""
    offered: Mapping[str, CardCopy]
    """The cards to choose from, by id."""
    holdings: Holdings
    """With the other players' hidden holds empty, and without the picks that are still face down."""
    rounds: frozenset[int]
    """The rounds that have begun, and 0."""
