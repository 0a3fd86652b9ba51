"""What the answers so far say of the teams and the match, which decides what is asked next."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from checker.games.declared.endings_in_words import AFTER_THE_END, match_of
from checker.games.declared.explanation import teams_of
from checker.games.declared.missing_numbers import missing_numbers
from checker.games.declared.referee import DeclaredReferee
from checker.games.declared.scoring import score
from checker.games.declared.tableau import owners, rounds_played, seated
from checker.games.declared.tableau_data import read_tableau
from checker.result import Match, TeamScore
from components.files.yaml_reader import Document
from components.problems import InputError, Problem
from rules.declared.ruleset import DeclaredRules
from rules.formulas.values import Work
from rules.game import Game
from rules.rulesets import ruleset_of
from rules.tableau.nodes import Node

ABOUT_THE_MATCH = (AFTER_THE_END, "wrong-teams")
"""The codes of problems that no single answer has."""


class Teams(NamedTuple):
    of_the_game: Sequence[TeamScore] = ()
    of_holds: Mapping[str, Sequence[TeamScore]] = {}
    """For each hold that belongs to a team, the teams of its round."""


class Standing(NamedTuple):
    match: Match | None = None
    """None while a round waits for a number, or can't be scored."""
    out: Mapping[int, int] = {}
    """The round after which each player left the match."""
    waiting: Sequence[Problem] = ()


def has_teams(game: Game) -> bool:
    return not ruleset_of(game).bundled and bool(DeclaredRules(game).box.lineups)


def needed_first(game: Game) -> set[str]:
    """Return the keys of the game's own holds that make the teams, or that the rounds read."""
    box = DeclaredRules(game).box
    reads = [step.reads for step in box.steps if step.round]
    reads += [check.fails.reads for check in box.checks if check.round]
    reads += [lineup.by.reads for lineup in box.lineups if lineup.by]
    reads += [part.expr.reads for ending in box.round_ends for part in ending.parts]
    slots = box.behind(frozenset[int | str]().union(*reads))
    return {held.hold.key for held in box.held if not held.round and held.slot in slots}


def teams_in(game: Game, data: dict[str, Any], rounds: int) -> Teams:
    """Make the teams of so many rounds, though the last may have no answer yet."""
    box = DeclaredRules(game).box_of_rounds(rounds)
    tableau = read_tableau(box, Node(Document("", data), [], data))
    for held in (held for held in box.held if held.round == rounds > 0):
        for _, values in owners(held, tableau):
            values[held.hold.key] = values[held.hold.key] or []
    with suppress(InputError):  # the report says why they can't be made
        if table := seated(box, tableau, tableau.rulings, Work()):
            of_holds = {}
            for held in box.held:
                if held.team_slot is not None:
                    of_holds[held.hold.key] = [
                        TeamScore(team.label, tuple(m.index for m in team.members), team.is_named)
                        for team in table[0].values[held.team_slot].teams
                    ]
            return Teams(teams_of(box, table), of_holds)
    return Teams()


def standing_in(game: Game, data: dict[str, Any]) -> Standing:
    """The holds of the game's end are not yet entered, so it doesn't wait for those."""
    referee = _referee(game, data)
    box, tableau = referee.box, referee.tableau
    keys = needed_first(game) | {held.hold.key for held in box.held if held.round}
    try:
        waiting = [problem for problem in missing_numbers(box, tableau) if problem.value in keys]
        outcome = score(box, tableau, tableau.rulings)
    except InputError:
        return Standing()
    out = {seat: met.round for seat, met in outcome.course.out.items()} if outcome.course else {}
    if waiting:
        return Standing(None, out, waiting)
    return Standing(match_of(box, outcome, max(rounds_played(box, tableau))), out)


def faults_in(game: Game, data: dict[str, Any]) -> list[Problem]:
    """Return what the game's own checks say, even if some of its holds are still to come."""
    referee = _referee(game, data)
    whole = DeclaredReferee(referee.box, referee.tableau._replace(whole=True))
    return list(whole.problems(None))


def _referee(game: Game, data: dict[str, Any]) -> DeclaredReferee:
    """Each answer was checked as it was given, so all that can be wrong is what is missing."""
    return DeclaredReferee.read(game, Node(Document("", data), [], data), {})
