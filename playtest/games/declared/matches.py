"""How many rounds bots play, and whether a match is over."""

from collections.abc import Iterator

from checker.games.declared.course import Course, course_of
from checker.games.declared.scoring import run_steps
from checker.games.declared.search import best_picks
from checker.games.declared.tableau import rounds_played, seated
from components.language import Text
from components.messages import tr
from components.problems import InputError, Place, Problem
from playtest.games.declared.table import PlayArea
from rules.declared.compiled import Box
from rules.declared.play import play_key
from rules.declared.ruleset import DeclaredRules
from rules.formulas.values import Work
from rules.game import Game

LONGEST_MATCH = 40
"""Bots give up after so many rounds, unless the game has a `count` of its own."""


def box_to_play(game: Game) -> Box:
    """Return the scoring with every round that bots may come to."""
    rules = DeclaredRules(game)
    rounds = rules.box.scoring.rounds
    if rounds is None:
        return rules.box
    return rules.box_of_rounds(rounds.count or (LONGEST_MATCH if rounds.has_ending else 0))


def refuse_a_match_of_nothing(box: Box) -> None:
    """If every round is the same and empty, a run would only wait for each match's last."""
    rounds = box.scoring.rounds
    firsts = [held for held in box.held if held.round == 1]
    if not (rounds and rounds.has_ending and firsts):
        return
    if all(held.hold.is_amount and play_key(held) not in box.scoring.play for held in firsts):
        least, most = firsts[0].hold.span or (0, 1)
        message = tr("Nothing happens in this match's rounds, since bots don't know what to enter.")
        fix = tr(
            "To pick it at random, add '{key}: [{least}, {most}]' under 'play'.",
            key=play_key(firsts[0]),
            least=least,
            most=most,
        )
        raise InputError(Problem("not-simulated", message, fix, Place(box.game.place.file)))


def assumed_rounds(box: Box) -> Iterator[Text]:
    rounds = box.scoring.rounds
    if rounds and not (rounds.count or rounds.has_ending):
        yield tr("{count} rounds, since nothing ends the game", count=len(box.round_ends))


def course_so_far(table: PlayArea) -> Course:
    box, tableau = table.box, table.tableau()
    seats = seated(box, tableau, tableau.rulings, Work())
    played = rounds_played(box, tableau) - {0}
    run_steps(box, seats, played, best_picks(box, seats, played))
    return course_of(box, seats, max(played, default=0))
