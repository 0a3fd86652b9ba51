"""The names for other players in a round, once some may have left the match."""

from collections.abc import Mapping
from dataclasses import replace

from rules.formulas.expressions import Expr
from rules.formulas.held_in import FAR, LEFT, RIGHT, hold_of
from rules.formulas.names import of_any_game
from rules.formulas.sides import SidesScope, Team
from rules.formulas.values import BLANK, Seat, Value

_SEVERAL = ("players", "others", "team", "members", "opponents", "teams", "other_teams")
_BESIDE = ("left", "right")


def without_leavers(scope: SidesScope, out_slot: int, team_slot: int | None) -> SidesScope:
    """Pass over whoever is out. They have nothing in the round, which would be taken for a 0."""
    usual = {key: own for key in (*_SEVERAL, *_BESIDE) if (own := of_any_game(key, scope))}
    neighbours = {key: usual[key] for key in _BESIDE}

    def narrowed(names: Mapping[str, Expr]) -> dict[str, Expr]:
        some = [key for key in (*_SEVERAL, *_BESIDE) if key in names and key not in scope.names]
        return {**names, **{key: _still_in(names[key], out_slot, team_slot) for key in some}}

    return replace(
        scope,
        built_in=narrowed({**usual, **scope.built_in}),
        of_a_player=narrowed({**neighbours, **scope.of_a_player}),
        of_a_team=narrowed(scope.of_a_team),
        with_leavers=scope,
    )


def _still_in(name: Expr, out_slot: int, team_slot: int | None) -> Expr:
    def has_left(side: Seat) -> bool:
        members = side.members if isinstance(side, Team) else (side,)
        return all(member.values[out_slot] for member in members)

    def is_over(seat: Seat) -> bool:
        sides = seat.table if team_slot is None else seat.values[team_slot].teams
        return sum(not has_left(side) for side in sides) < min(len(sides), 2)

    def those_in(seat: Seat) -> Value:
        if is_over(seat):  # the round is refused for that, and must not fail on an empty list first
            return name.run(seat)
        return tuple([side for side in name.run(seat) if not has_left(side)])

    def next_one_in(seat: Seat) -> Value:
        ring = [name.run(seat)]
        if not isinstance(ring[0], Seat):
            return BLANK
        while (side := name.run(ring[-1])) is not ring[0]:
            ring.append(side)
        return next((side for side in ring[:-1] if not has_left(side)), BLANK)  # the last is `me`

    reads = name.reads | {out_slot}
    if name.kind == "players":
        return replace(name, run=those_in, reads=reads)
    anybody_else = name.held_in | hold_of(None, LEFT, RIGHT, FAR)
    return replace(name, run=next_one_in, reads=reads, held_in=anybody_else)
