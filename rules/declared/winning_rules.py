"""Word who wins, and when a match ends, for the score pad and the rulebook."""

from collections.abc import Iterator

from components.language import Text, same
from components.messages import COLON, join, tr
from components.numbers import written
from rules.declared.compiled import Box
from rules.declared.endings import Condition, Ending
from rules.formulas.wording import described, stated
from rules.steps.tie_breaks import tie_breaks_wording


def winning_rules(box: Box) -> list[Text]:
    """Return sentences with no full stop."""
    sentences = [*_of_teams(box), *_of_the_match(box), *_of_conditions(box.ending)]
    sentences += _of_the_winner(box)
    if box.grades:
        grades = (join((same(f"{written(n)}+"), name), " ") for n, name in box.grades)
        sentences.append(tr("Grades: {grades}", grades=join(grades)))
    return sentences


def _of_teams(box: Box) -> Iterator[Text]:
    if box.team_slot is not None and box.scoring.wins != "together":
        yield tr("A team has one score, and wins or loses together")
    elif box.lineups and box.team_slot is None:
        yield tr("Each player gets the points of their team in that round")


def _of_the_match(box: Box) -> Iterator[Text]:
    rounds = box.scoring.rounds
    if not (rounds and rounds.has_ending):
        return
    ending = box.round_ends[0]
    if ending.target:
        target = described(ending.target.expr)
        yield tr("The match ends after a round in which a score reaches {target}", target=target)
    if ending.until:
        condition = _stated(ending.until)
        yield tr("The match ends after a round in which {condition}", condition=condition)
    if ending.out and box.scoring.wins != "together":
        yield tr("The match ends when only one player or team is left")
    if rounds.play_on_if_tied:
        yield tr("It goes on while the lead is shared")
    if rounds.count:
        yield tr("There are at most {count} rounds", count=rounds.count)
    for sentence in _of_conditions(ending):
        yield join((tr("Each round"), sentence), COLON)


def _of_conditions(ending: Ending) -> Iterator[Text]:
    for condition in ending.out:
        yield tr("You are out if {condition}", condition=_stated(condition))
    for condition in ending.wins:
        yield tr("You win whatever the points if {condition}", condition=_stated(condition))


def _stated(condition: Condition) -> Text:
    words = stated(condition.expr)
    return tr("{name} ({role})", name=words, role=condition.label) if condition.label else words


def _of_the_winner(box: Box) -> Iterator[Text]:
    goal, wins = box.ending.goal, box.scoring.wins
    if wins == "together":
        if goal:
            yield tr("All win if {goal}, and otherwise all lose", goal=_stated(goal))
        else:
            yield tr("Everybody plays together")
        return
    if goal:
        yield tr("You can win only if {goal}", goal=_stated(goal))
    yield tr("The highest score wins") if wins == "highest" else tr("The lowest score wins")
    has_teams = box.team_slot is not None
    shared = tr("Tied teams share the win") if has_teams else tr("Tied players share the win")
    if box.ties:
        yield tie_breaks_wording(box.ties)
        shared = (
            tr("Teams still tied share the win")
            if has_teams
            else tr("Players still tied share the win")
        )
    if not any(tie.by_seat for tie in box.ties):  # seats leave no ties
        yield shared
