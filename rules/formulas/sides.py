"""A team as formulas see it, and the scope of a game that has teams."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from components.language import Text
from rules.formulas.expressions import Expr, Scope
from rules.formulas.held_in import EVERYONE, PlayersHold, hold_of
from rules.formulas.values import Seat

TEAM = "team"
"""What a formula reads in place of `OWN` if it is the same for all the players of a team."""

_A_TEAM = PlayersHold("a team")
ANY_TEAM = hold_of(None, *EVERYONE) | {_A_TEAM}
"""The `held_in` of a formula that gives teams."""


class Team(Seat):
    """Players who score together. The team's own values and points are kept by the first of them."""

    __slots__ = ("label", "members", "teams")

    def __init__(self, label: Text, members: tuple[Seat, ...]) -> None:
        self.name, self.label, self.members = label.of("en"), label, members
        self.teams: tuple[Team, ...] = ()
        """Every team, in the turn order of their first players."""

    def __getattr__(self, name: str) -> Any:
        return getattr(self.members[0], name)


def gives_teams(expr: Expr) -> bool:
    return expr.kind in ("player", "players") and _A_TEAM in expr.held_in


@dataclass(frozen=True)
class SidesScope(Scope):
    """In a team's step, `names` are the team's. Asked of a player, a name is that player's own."""

    built_in: Mapping[str, Expr] = field(default_factory=dict)
    """Further built-in names, and those that mean something else here."""
    of_a_player: Mapping[str, Expr] = field(default_factory=dict)
    """What may follow a player and a dot."""
    of_a_team: Mapping[str, Expr] = field(default_factory=dict)
