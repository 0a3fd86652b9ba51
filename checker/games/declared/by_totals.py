"""Say what can be known of who won a declared game from the players' own totals alone."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from checker.games.declared.course import sides_of
from checker.games.declared.endings_in_words import reasons
from checker.games.declared.explanation import teams_of
from checker.games.declared.tableau import Player, Tableau, seated
from checker.games.declared.verdict import verdict_of
from checker.result import Match, PlayerScore, Result
from components.messages import tr
from components.problems import Place, Problem, excerpt
from rules.declared.compiled import Box
from rules.declared.endings import grade_of
from rules.formulas.values import Seat, Work


def by_totals(box: Box, result: Result, rows: Sequence[Mapping[str, Any]]) -> Result | None:
    """Add the teams, the grades and any winner. Return None if a side has no total."""
    seats = _seats(box, rows)
    teams = teams_of(box, seats)
    sides = [team.seats for team in teams] or [(seat,) for seat in range(len(rows))]
    is_together = box.scoring.wins == "together"
    result = result._replace(unit=box.scoring.unit, teams=teams, together=is_together)
    players = list(result.players)
    for side in sides:
        given = {players[seat].claimed: players[seat] for seat in side}
        given.pop(None, None)
        if not given:
            return None
        if len(given) > 1:
            return result._replace(problems=(_two_totals(*list(given.values())[:2]),))
        (one,) = given.values()
        grade = grade_of(box.grades, one.score)
        for seat in side:
            players[seat] = replace(
                players[seat], lines=one.lines, claimed=one.claimed, grade=grade
            )

    result = result._replace(players=tuple(players))
    if box.team_slot is not None and not teams:
        return result._replace(reasons=(tr("The totals don't say who was in which team."),))
    scores = [player.score for player in players]
    is_level = sum(scores[side[0]] == box.best_of(scores) for side in sides) > 1
    if _falls_short(box, result, is_level):
        return result._replace(match=Match((), over=False))
    if box.aims or is_together:
        decided = _by_conditions(box, seats, result)
        if decided is None:
            return result._replace(reasons=(tr("This game is not decided by the totals alone."),))
        result, sides = decided
    best = box.best_of([scores[side[0]] for side in sides])
    leaders = [side for side in sides if scores[side[0]] == best]
    if len(leaders) > 1 and box.ties:
        return result
    return result.won_by([seat for side in leaders for seat in side])


def _two_totals(one: PlayerScore, other: PlayerScore) -> Problem:
    message = tr(
        "{first} and {second} have one score together, but their totals differ.",
        first=excerpt(one.name),
        second=excerpt(other.name),
    )
    fix = tr("Give the whole team's total under one of them.")
    place = Place(key="claimed", player=excerpt(other.name))
    return Problem("given-twice", message, fix, place, players=(one.name, other.name))


def _seats(box: Box, rows: Sequence[Mapping[str, Any]]) -> tuple[Seat, ...]:
    """Return the players in any teams, or none if the seats and roles don't say what those were."""
    by = None if box.team_slot is None else box.lineups[0].by
    roles = {
        held.slot
        for held in box.held
        if held.hold.role and (not held.hold.required or all(held.hold.key in row for row in rows))
    }
    if by and any(isinstance(slot, int) and slot not in roles for slot in by.reads):
        return ()
    players = tuple(Player(row["name"], dict(row)) for row in rows)
    rulings = box.game.rulings
    return seated(box, Tableau(players, {}, rulings), rulings, Work())


def _by_conditions(
    box: Box, seats: Sequence[Seat], result: Result
) -> tuple[Result, list[tuple[int, ...]]] | None:
    """Apply the goal and the conditions, if they ask only of scores. Also return who can still win."""
    slots = {slot for part in box.ending.parts for slot in part.expr.reads if isinstance(slot, int)}
    is_of_scores = box.aims and box.steps and slots <= {box.adjustments_slot, box.team_slot}
    if not is_of_scores or any(ending.wins or ending.out for ending in box.round_ends[:1]):
        return None
    for side in sides_of(box, seats):
        side[0].points[0] = result.players[side[0].index].score
    verdict = verdict_of(box, seats, None)
    sides = [tuple(seat.index for seat in side) for side in verdict.contenders]
    players = tuple(
        replace(player, grade=None) if seat in verdict.out else player
        for seat, player in enumerate(result.players)
    )
    said, out = tuple(reasons(box, verdict, seats)), tuple(sorted(verdict.out))
    return result._replace(players=players, outcome=verdict.outcome, out=out, reasons=said), sides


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
