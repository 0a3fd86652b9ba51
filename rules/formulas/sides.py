"""A team as formulas see it, and the scope of a game that has teams."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from components.language import Text
from rules.formulas.expressions import Expr, Scope
from rules.formulas.held_in import EVERYONE, PlayersHold, hold_of
from rules.formulas.values import Seat

TEAM = "team"
"""What a formula reads in place of `OWN` if it is the same for all the players of a team."""
TEAMS_OWN = "a team's, through a player"
"""What a formula reads if it asks a player for something of their team's."""

_A_TEAM = PlayersHold("a team")
ANY_TEAM = hold_of(None, *EVERYONE) | {_A_TEAM}
"""The `held_in` of a formula that gives teams."""


def _of_the_first(get: Callable[[Seat], object]) -> Any:
    return property(lambda team: get(team.members[0]))


class Team(Seat):
    """Players who score together. The team's own values and points are kept by the first of them."""

    __slots__ = ("is_named", "label", "members", "teams")

    bound = _of_the_first(lambda seat: seat.bound)
    choices = _of_the_first(lambda seat: seat.choices)
    claims = _of_the_first(lambda seat: seat.claims)
    index = _of_the_first(lambda seat: seat.index)
    players = _of_the_first(lambda seat: seat.players)
    points = _of_the_first(lambda seat: seat.points)
    table = _of_the_first(lambda seat: seat.table)
    values = _of_the_first(lambda seat: seat.values)
    work = _of_the_first(lambda seat: seat.work)

    def __init__(self, label: Text, members: tuple[Seat, ...], is_named: bool) -> None:
        self.name, self.label, self.members = label.of("en"), label, members
        self.is_named = is_named
        """False if its label only lists its players."""
        self.teams: tuple[Team, ...] = ()
        """Every team, in the turn order of their first players."""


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
    is_a_teams: bool = False
    with_leavers: "SidesScope | None" = None
    """If its names pass over players who are out, the scope whose names don't."""

    def for_asking_who_is_out(self) -> "SidesScope":
        whole = self.with_leavers or self
        return replace(
            self, built_in=whole.built_in, of_a_player=whole.of_a_player, of_a_team=whole.of_a_team
        )
