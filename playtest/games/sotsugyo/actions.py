"""The actions that a player can take."""

from dataclasses import dataclass

from rules.sotsugyo.box import Study

Numbers = tuple[int, ...]
"""The cards of one colour, in rising order."""


@dataclass(frozen=True, slots=True)
class Reschedule:
    pass


@dataclass(frozen=True, slots=True)
class Guidance:
    give: Study
    take: Study


@dataclass(frozen=True, slots=True)
class PrivateLesson:
    color: str
    marker: bool = False


@dataclass(frozen=True, slots=True)
class GroupLesson:
    pass


@dataclass(frozen=True, slots=True)
class AddCard:
    """Add a hand card to the results, as an effect offers. A `card` of None declines."""

    card: Study | None


@dataclass(frozen=True, slots=True)
class Discard:
    card: Study


@dataclass(frozen=True, slots=True)
class Settle:
    """Choose which of one colour's upright cards are turned sideways, and which stay."""

    color: str
    turn: Numbers
    keep: Numbers


Action = Reschedule | Guidance | PrivateLesson | GroupLesson | AddCard | Discard | Settle
