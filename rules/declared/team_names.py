"""The names that a game with teams adds, and what a player's names mean for a whole team."""

from collections.abc import Callable
from dataclasses import replace

from components.language import Text
from components.messages import tr
from components.numbers import exact
from rules.formulas.expressions import ITEM_OF, LIST_OF, OTHERS, OWN, Expr, Kind, Run
from rules.formulas.held_in import EVERYONE, FAR, LEFT, RIGHT, HeldIn, hold_of, theirs
from rules.formulas.sides import ANY_TEAM, TEAM, Team
from rules.formulas.values import BLANK, FormulaError, Seat, Value, items

_ANYBODY = hold_of(None, *EVERYONE)
_SOMEBODY_ELSE = hold_of(None, LEFT, RIGHT, FAR)


def as_the_teams(reads: frozenset[int | str], slot: int) -> frozenset[int | str]:
    """Return what a formula reads once it is worked out for the team kept in `slot`."""
    return reads - {OWN} | {TEAM, OTHERS, slot}


def _named(slot: int, label: Text, kind: Kind, get: Callable[[Team], Value], who: HeldIn) -> Expr:
    reads = as_the_teams(frozenset(), slot)
    return Expr("name", lambda s: get(s.values[slot]), kind, data=label, reads=reads, held_in=who)


def _other_teams(team: Team) -> tuple[Team, ...]:
    return tuple(other for other in team.teams if other is not team)


def _opponents(team: Team) -> tuple[Seat, ...]:
    return tuple(seat for seat in team.table if seat not in team.members)


def _beside(team: Team, places: int) -> Value:
    count = len(team.teams)
    return team.teams[(team.teams.index(team) + places) % count] if count > 1 else BLANK


def _shared_names(slot: int) -> dict[str, Expr]:
    def members() -> Expr:
        return _named(slot, tr("team members"), "players", lambda team: team.members, _ANYBODY)

    teams = _named(slot, tr("teams"), "players", lambda team: team.teams, ANY_TEAM)
    return {
        "team": members(),
        "members": members(),
        "opponents": _named(slot, tr("opponents"), "players", _opponents, _SOMEBODY_ELSE),
        "teams": replace(teams, reads=teams.reads - {TEAM}),  # they are the same for everybody
        "other_teams": _named(slot, tr("other teams"), "players", _other_teams, ANY_TEAM),
    }


def names_for_a_player(slot: int) -> dict[str, Expr]:
    def partner(seat: Seat) -> Value:
        mates = [mate for mate in seat.values[slot].members if mate.index != seat.index]
        if len(mates) > 1:
            message = tr("A team of {count} has no one partner.", count=len(mates) + 1)
            raise FormulaError(message, tr("Ask the whole team, as in sum(team, coins)."))
        return mates[0] if mates else BLANK

    label, reads = tr("your partner"), frozenset[int | str]([OWN, OTHERS, slot])
    one = Expr("name", partner, "player", data=label, reads=reads, held_in=_SOMEBODY_ELSE)
    return _shared_names(slot) | {"partner": one}


def names_for_a_team(slot: int) -> dict[str, Expr]:
    """For a team, `me` and its kin are teams too."""
    names = _shared_names(slot)

    def one(label: Text, get: Callable[[Team], Value]) -> Expr:
        return _named(slot, label, "player", get, ANY_TEAM)

    def place(team: Team) -> int:
        return team.teams.index(team) + 1

    return names | {
        "me": one(tr("your team"), lambda team: team),
        "left": one(tr("the team on the left"), lambda team: _beside(team, 1)),
        "right": one(tr("the team on the right"), lambda team: _beside(team, -1)),
        "others": names["other_teams"],
        "seat": _named(slot, tr("place in turn order"), "number", place, frozenset()),
    }


def pooled(own: Expr, slot: int) -> Expr:
    """Return a player's name for the whole team: numbers add up, and cards lie together."""
    if OWN not in own.reads:
        return own
    kind = own.kind
    if kind not in ("number", "truth", *ITEM_OF):
        kind = LIST_OF.get(kind, "list")
    return replace(
        own,
        run=_of_every_member(own, slot),
        kind=kind,
        reads=as_the_teams(own.reads, slot),
        held_in=theirs(_ANYBODY, own.held_in),
        origin=None,
        is_hold=False,
    )


def of_all_members(own: Expr, slot: int) -> Expr:
    """Return a condition that holds of a team only if it does of each of its players."""

    def run(seat: Seat) -> bool:
        return all(map(own.run, seat.values[slot].members))

    return replace(own, run=run, reads=as_the_teams(own.reads, slot))


def _of_every_member(own: Expr, slot: int) -> Run:
    def answers(seat: Seat) -> list[Value]:
        members = seat.values[slot].members
        seat.work.spend(len(members))
        return [own.run(member) for member in members]

    if own.kind == "number":
        return lambda seat: exact(sum(answers(seat)))
    if own.kind == "truth":
        return lambda seat: any(answers(seat))
    return lambda seat: tuple(item for answer in answers(seat) for item in items(answer))
