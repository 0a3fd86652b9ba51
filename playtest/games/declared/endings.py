"""Say how a game ended that has teams, a goal, a condition, grades or a match."""

from collections.abc import Iterator

from checker.games.declared.course import sides_of
from checker.games.declared.scoring import Outcome
from components.language import Text, same
from components.messages import AND, join, tr
from playtest.engine import Ending
from playtest.games.declared.table import name_of
from playtest.games.declared.teams import teams_played
from rules.declared.compiled import Box


def has_points(box: Box) -> bool:
    return any(step.result is None for step in box.steps)


def ending_of(box: Box, outcome: Outcome) -> Ending | None:
    verdict, course, scores = outcome.verdict, outcome.course, outcome.scores
    together = box.scoring.wins == "together"
    if not (verdict or box.grades):
        return None
    grades = []
    for side in sides_of(box, outcome.seats) if box.grades else ():
        grades.append(sum(scores[side[0].index] >= least for least, _ in box.grades) - 1)
    has_a_goal = verdict and verdict.outcome and (together or len(scores) == 1)
    return Ending(
        teams=teams_played(box, outcome.seats),
        together=together,
        won=bool(outcome.winners) if has_a_goal else None,
        grades=tuple(grades),
        rounds=course.rounds if course else 0,
        is_unfinished=bool(course and not course.end),
        has_points=has_points(box),
        by_points=all(scores[seat] == box.best_of(scores) for seat in outcome.winners),
    )


def ending_in_words(box: Box, ending: Ending, winners: tuple[int, ...]) -> Iterator[Text]:
    """Yield the last sentences of a transcript."""
    if ending.is_unfinished:
        yield tr("Bots give up: the match isn't over after {count} rounds.", count=ending.rounds)
        return
    if ending.together and ending.won is not None:
        yield tr("Everybody wins.") if ending.won else tr("Everybody loses.")
    elif winners:
        yield tr("Won by {names}.", names=join((same(name_of(seat)) for seat in winners), AND))
    elif not ending.together:
        yield tr("Nobody wins the game.")
    if len(ending.grades) == 1 and ending.grades[0] >= 0:
        yield tr("The grade is {grade}.", grade=box.grades[ending.grades[0]][1])
