"""Say what can be known of who won a declared game from the players' own totals alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from checker.games.declared.explanation import teams_of
from checker.games.declared.tableau import Player, Tableau, seated
from checker.report import Match, Result, TeamScore
from components.messages import tr
from rules.declared.compiled import Box
from rules.declared.endings import grade_of
from rules.formulas.values import Work


def by_totals(box: Box, result: Result, rows: Sequence[Mapping[str, Any]]) -> Result | None:
    """Add the teams, the grades and any winner. Return None unless each side has one total."""
    teams = _teams(box, rows)
    sides = [team.seats for team in teams] or [(seat,) for seat in range(len(rows))]
    players = list(result.players)
    for side in sides:
        given = {players[seat].claimed: players[seat] for seat in side}
        given.pop(None, None)
        if len(given) != 1:
            return None
        (one,) = given.values()
        grade = grade_of(box.grades, one.score)
        for seat in side:
            players[seat] = replace(
                players[seat], lines=one.lines, claimed=one.claimed, grade=grade
            )

    is_together = box.scoring.wins == "together"
    result = result._replace(
        players=tuple(players), unit=box.scoring.unit, teams=teams, together=is_together
    )
    if box.team_slot is not None and not teams:
        return result._replace(reasons=(tr("The totals don't say who was in which team."),))
    if box.aims or result.together:
        return result._replace(reasons=(tr("This game is not decided by the totals alone."),))
    best = box.best_of([player.score for player in players])
    leaders = [side for side in sides if players[side[0]].score == best]
    if _falls_short(box, result, is_level=len(leaders) > 1):
        return result._replace(match=Match((), over=False))
    if len(leaders) > 1 and box.ties:
        return result
    return result.won_by([seat for side in leaders for seat in side])


def _teams(box: Box, rows: Sequence[Mapping[str, Any]]) -> tuple[TeamScore, ...]:
    """Return the teams, if the seats or the roles say what they were."""
    if box.team_slot is None:
        return ()
    by, roles = box.lineups[0].by, {held.slot for held in box.held if held.hold.role}
    if by and any(isinstance(slot, int) and slot not in roles for slot in by.reads):
        return ()
    players = tuple(Player(row["name"], dict(row)) for row in rows)
    rulings = box.game.rulings
    return teams_of(box, seated(box, Tableau(players, {}, rulings), rulings, Work()))


def _falls_short(box: Box, result: Result, is_level: bool) -> bool:
    """Return whether the totals show that the match is not over."""
    rounds = box.scoring.rounds
    if rounds is None or rounds.count or rounds.until:
        return False
    target = box.round_ends[0].target
    if target is None or target.expr.op != "const":
        return False
    is_reached = max(player.score for player in result.players) >= target.expr.data
    return not is_reached or (is_level and rounds.play_on_if_tied)
