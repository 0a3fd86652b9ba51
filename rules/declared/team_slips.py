"""Refuse the formulas that mix up a team and its players, and so would give a wrong figure."""

from collections.abc import Iterator

from components.messages import tr
from components.problems import Place, Problem
from rules.declared.compiled import Box
from rules.formulas.expressions import Expr
from rules.formulas.sides import TEAMS_OWN, gives_teams

_OF_A_LIST = ("sum", "count", "has", "all", "only", "max", "min", "average", "highest", "lowest")
_ASK_EACH = tr("To ask each player, write it as max(members, coins).")


def team_slips(box: Box) -> Iterator[Problem]:
    if not box.lineups:
        return
    for formula, place in _formulas(box):
        for expr in formula.parts():
            if expr.args and (problem := _slip(expr, place)):
                yield problem


def _formulas(box: Box) -> Iterator[tuple[Expr, Place]]:
    for step in box.steps:
        if step.round < 2:
            yield from ((expr, step.place) for expr in step.every_formula)
    yield from ((check.fails, check.place) for check in box.checks if check.round < 2)
    yield from ((tie.expr, tie.place) for tie in box.ties)
    for ending in (box.ending, *box.round_ends[:1]):
        yield from ((part.expr, part.place) for part in ending.parts)


def _slip(expr: Expr, place: Place) -> Problem | None:
    source, *asked = expr.args
    if expr.op not in _OF_A_LIST or not asked:
        return None
    if source.is_hold and source.kind == "" and source.data.en.lower() == "team":
        message = tr("'team' is a hold of this game, and so no list of players.")
        return Problem("formula", message, _ASK_EACH, place)
    of_players = source.kind == "players" and not gives_teams(source)
    if expr.op == "sum" and of_players and TEAMS_OWN in asked[0].reads:
        message = tr("This would count a team's figure once for each of its players.")
        fix = tr("Name it alone for your own team, or add it up over 'teams'.")
        return Problem("formula", message, fix, place)
    return None
