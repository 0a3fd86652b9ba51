"""Whom a reason speaks to, which settles who is "you" and who is named."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from components.language import Text
from components.messages import tr
from rules.formulas.sides import Team
from rules.formulas.values import Seat, show
from rules.formulas.words.grammar import in_a_row


class Reader(NamedTuple):
    player: Seat
    """Whose formula it is. For a team's, that is its first player."""
    audience: Literal["player", "team", "table"]

    def is_you(self, owner: Seat) -> bool:
        return self.audience == "player" and owner is self.player

    def is_your_team(self, owner: Seat) -> bool:
        return self.audience != "table" and isinstance(owner, Team) and self.is_own(owner)

    def is_own(self, owner: Seat) -> bool:
        return self.player in players_of(owner)

    def names(self, owners: Iterable[Seat]) -> Text:
        return in_a_row(map(self._name, owners))

    def _name(self, owner: Seat) -> Text:
        if self.is_you(owner):
            return tr("you")
        if self.is_your_team(owner):
            return tr("your team")
        if not isinstance(owner, Team):
            return show(owner)
        return tr("the team") if len(owner.teams) == 1 else owner.label


def reader_of_a_score(seat: Seat) -> Reader:
    """Partners share their lines, so to them "you" would be unclear."""
    has_a_team = Team in map(type, seat.values)
    return Reader(players_of(seat)[0], "team" if has_a_team else "player")


def players_of(side: Seat) -> tuple[Seat, ...]:
    return side.members if isinstance(side, Team) else (side,)


def is_several_names(owner: Seat) -> bool:
    """Return whether it is a team that goes by its players' names, as in "Ben and Dai have"."""
    if not isinstance(owner, Team) or len(owner.teams) == 1:
        return False
    return not owner.is_named and len(owner.members) > 1
