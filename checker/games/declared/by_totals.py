"""Say what can be known of who won a declared game from the players' own totals alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from checker.games.declared.explanation import teams_of
from checker.games.declared.tableau import Player, Tableau, seated
from checker.report import Match, Result
from components.messages import tr
from rules.declared.compiled import Box
from rules.declared.endings import grade_of
from rules.formulas.values import Work


def by_totals(box: Box, result: Result, rows: Sequence[Mapping[str, Any]]) -> Result | None:
    """Add the teams, the grades and any winner. Return None if team-mates' totals differ."""
    players = tuple(replace(one, grade=grade_of(box.grades, one.score)) for one in result.players)
    result = result._replace(
        players=players, unit=box.scoring.unit, together=box.scoring.wins == "together"
    )
    roles = {held.slot for held in box.held if held.hold.role}
    if box.team_slot is not None:
        by = box.lineups[0].by
        if by and any(isinstance(slot, int) and slot not in roles for slot in by.reads):
            return result._replace(reasons=(tr("The totals don't say who was in which team."),))
        entered = tuple(Player(row["name"], dict(row)) for row in rows)
        seats = seated(box, Tableau(entered, {}, box.game.rulings), box.game.rulings, Work())
        result = result._replace(teams=teams_of(box, seats))

    sides = [team.seats for team in result.teams] or [(seat,) for seat in range(len(players))]
    if any(len({players[seat].score for seat in side}) > 1 for side in sides):
        return None
    if box.aims or result.together:
        return result._replace(reasons=(tr("This game is not decided by the totals alone."),))
    best = box.best_of([player.score for player in players])
    leaders = [side for side in sides if players[side[0]].score == best]
    if _falls_short(box, result, is_level=len(leaders) > 1):
        return result._replace(match=Match((), over=False))
    if len(leaders) > 1 and box.ties:
        return result
    return result.won_by([seat for side in leaders for seat in side])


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
