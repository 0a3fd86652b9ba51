"""Who is in which team, in a game that bots play."""

from collections.abc import Sequence

from checker.games.declared.tableau import seated
from checker.games.declared.team_legality import team_problems
from checker.legality import Seats
from components.language import same
from components.messages import AND, join, tr
from playtest.engine import TeamPlayed
from playtest.games.declared.table import PlayArea
from rules.declared.compiled import Box
from rules.declared.entries import Held
from rules.formulas.sides import Team
from rules.formulas.values import Seat, Work


def makes_teams(box: Box, held: Held) -> bool:
    """Return whether players who have the same in this hold are a team."""
    return any(lineup.by and held.slot in lineup.by.reads for lineup in box.lineups)


def teams_now(table: PlayArea, slot: int) -> list[list[int]]:
    """Return the seats of each team that is kept in `slot`."""
    lineup = next(each for each in table.box.lineups if each.slot == slot)
    if fixed := lineup.seats(len(table.things)):
        return [seats for seats in fixed if seats]
    return [[seat.index for seat in team.members] for team in _seats(table)[0].values[slot].teams]


def are_wrong(table: PlayArea, with_warnings: bool) -> bool:
    """Return whether the checker would object to the teams as they are."""
    seats = _seats(table)
    names = Seats([seat.name for seat in seats], None)
    problems = team_problems(table.box, table.tableau(), seats, names)
    return any(with_warnings or problem.severity == "error" for problem in problems)


def _seats(table: PlayArea) -> tuple[Seat, ...]:
    tableau = table.tableau()
    return seated(table.box, tableau, tableau.rulings, Work())


def teams_played(box: Box, seats: Sequence[Seat]) -> tuple[TeamPlayed, ...]:
    """Players who are too few to have partners are no teams."""
    if box.team_slot is None:
        return ()
    teams: Sequence[Team] = seats[0].values[box.team_slot].teams
    is_fixed = box.lineups[0].by is None
    if is_fixed and len(teams) == len(seats):
        return ()
    return tuple(_played(team, is_fixed) for team in teams)


def _played(team: Team, is_fixed: bool) -> TeamPlayed:
    seats = tuple(member.index for member in team.members)
    if team.is_named:
        name = team.label
    elif not is_fixed:
        name = tr("The others")
    elif len(seats) == 1:
        name = tr("Seat {seat}", seat=seats[0] + 1)
    else:
        *first, last = (same(str(seat + 1)) for seat in seats)
        name = tr("Seats {seats}", seats=join((join(first), last), AND))
    return TeamPlayed(name, seats, is_fixed)
