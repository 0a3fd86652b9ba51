"""Check that the players make teams as the game says, and that a team's holds are given once."""

from collections.abc import Iterator, Sequence

from checker.games.declared.tableau import Tableau, is_given, rounds_played
from checker.legality import Seats
from components.language import Text, same
from components.messages import AND, COLON, join, tr
from components.problems import Problem, Severity, excerpt
from rules.declared.compiled import Box
from rules.declared.lineup import Lineup
from rules.formulas.sides import Team
from rules.formulas.values import Seat
from rules.steps.phrases import round_name

_LOOK_AGAIN = tr("Check who played, and who was in which team.")


def team_problems(
    box: Box, tableau: Tableau, table: Sequence[Seat], seats: Seats
) -> Iterator[Problem]:
    played = rounds_played(box, tableau)
    for lineup in box.lineups:
        if lineup.round not in played:
            continue
        for message, severity in _wrong_teams(lineup, table[0].values[lineup.slot].teams):
            if lineup.round:
                message = join((round_name(lineup.round), message), COLON)
            yield Problem("wrong-teams", message, _LOOK_AGAIN, seats.place(), severity)
    yield from _given_twice(box, tableau, table, seats)


def _wrong_teams(lineup: Lineup, teams: Sequence[Team]) -> Iterator[tuple[Text, Severity]]:
    entry, players = lineup.entry, len(teams[0].table)
    if entry is None or players == 1:
        return
    seated = sum(map(len, entry.seats))
    if 0 < seated < players:
        yield (
            tr("The teams have {seated} seats, for {count} players.", seated=seated, count=players),
            "error",
        )
    elif entry.count and len(teams) != entry.count:
        yield (
            tr(
                "The game has {wanted} teams, and these players make {count}.",
                wanted=entry.count,
                count=len(teams),
            ),
            "error",
        )
    elif len(teams) == 1 and not lineup.round:
        yield tr("Everybody is in the same team."), "warning"

    # Players who are too few for two teams each play alone.
    if entry.size and (entry.by or entry.count or players >= 2 * entry.size[1]):
        least, most = entry.size
        wanted = (
            same(str(most)) if least == most else tr("{least} to {most}", least=least, most=most)
        )
        for team in teams:
            if not least <= len(team.members) <= most:
                message = tr(
                    "A team has {wanted} players, but the team of {name} has {count}.",
                    wanted=wanted,
                    name=excerpt(team.members[0].name),
                    count=len(team.members),
                )
                yield message, "error"


def _given_twice(
    box: Box, tableau: Tableau, table: Sequence[Seat], seats: Seats
) -> Iterator[Problem]:
    """Two entries might be the same one twice, or two parts to add up."""
    for held in box.held:
        if held.team_slot is None:
            continue
        hold = held.hold
        for team in table[0].values[held.team_slot].teams:
            values = {one: tableau.players[one.index].values.get(hold.key) for one in team.members}
            givers = [one for one, value in values.items() if is_given(hold, value)]
            if len(givers) > 1 and hold.kind != "truth":
                message = tr(
                    "{label} belongs to the team, but is entered for {names}.",
                    label=hold.label,
                    names=join((same(excerpt(one.name)) for one in givers), AND),
                )
                fix = tr("Enter all that the team has under one of them.")
                yield Problem("given-twice", message, fix, seats.at(givers[1].index, hold.key))
