"""Say why a game ended as it did, and how a match stands."""

from collections.abc import Iterator, Mapping, Sequence

from checker.games.declared.course import Course, End, Met, running_totals
from checker.games.declared.scoring import Outcome
from checker.games.declared.verdict import Verdict
from checker.result import Match
from components.language import Text, same
from components.messages import COLON, SPACE, join, tr
from components.numbers import written
from components.problems import Place, Problem
from rules.declared.compiled import Box
from rules.declared.endings import Condition
from rules.formulas.expressions import OWN
from rules.formulas.values import Seat
from rules.formulas.wording import stated
from rules.formulas.working import found
from rules.steps.phrases import capital

AFTER_THE_END = "after-the-end"


def side_name(box: Box, seat: Seat) -> Text:
    """Name the player, or the team that they score with."""
    name: Text = same(seat.name) if box.team_slot is None else seat.values[box.team_slot].label
    return name


def reasons(box: Box, verdict: Verdict, seats: Sequence[Seat]) -> Iterator[Text]:
    for name, seat, met in _once_for_each_side(box, verdict.out, seats):
        why = _why(met.condition, seat)
        if met.round:
            yield tr(
                "Out after round {number}: {name}. {why}.", name=name, number=met.round, why=why
            )
        elif box.scoring.wins == "together" and OWN not in met.condition.expr.reads:
            yield tr("The game is lost. {why}.", why=why)
        else:
            yield tr("Out: {name}. {why}.", name=name, why=why)
    for name, seat, met in _once_for_each_side(box, verdict.won_by, seats):
        why = _why(met.condition, seat)
        yield tr("A win whatever the points: {name}. {why}.", name=name, why=why)
    if box.ending.goal:
        yield from dict.fromkeys(_about_the_goal(box, box.ending.goal, verdict.goal, seats))


def _once_for_each_side(
    box: Box, meeting: Mapping[int, Met], seats: Sequence[Seat]
) -> Iterator[tuple[Text, Seat, Met]]:
    """A condition that is about no one player is met by a whole team at once."""
    said = set()
    for index, met in meeting.items():
        seat = seats[index]
        is_own = OWN in met.condition.expr.reads
        whose = seat if is_own else box.mates(seat)[0]
        if (whose, is_own) not in said:
            said.add((whose, is_own))
            yield same(seat.name) if is_own else side_name(box, seat), seat, met


def _why(condition: Condition, seat: Seat) -> Text:
    facts = found(condition.expr, seat)
    return capital(join((condition.label, facts), COLON) if condition.label else facts)


def _about_the_goal(
    box: Box, goal: Condition, meeting: Mapping[int, bool], seats: Sequence[Seat]
) -> Iterator[Text]:
    facts = {index: found(goal.expr, seats[index]) for index in meeting}
    is_alike = len(set(facts.values())) == 1
    for index, is_met in meeting.items():
        if is_met:
            sentence = tr("The goal is met: {why}.", why=facts[index])
        else:
            sentence = tr("The goal is not met: {why}.", why=facts[index])
        name = side_name(box, seats[index])
        says_whose = facts[index].en.startswith((f"{name.en}'s ", f"{name.en} has "))
        yield sentence if is_alike or says_whose else join((name, sentence), COLON)


def match_of(box: Box, outcome: Outcome, rounds: int) -> Match | None:
    if box.scoring.rounds is None:
        return None
    totals, course = tuple(running_totals(box, outcome.seats, rounds)), outcome.course
    if course is None:
        return Match(totals)
    if course.end is None:
        return Match(totals, False, _still_to_come(box, outcome, course))
    over = tr("The match is over after round {number}.", number=course.end.round)
    return Match(totals, True, join((over, *_cause(box, course.end)), SPACE))


def _cause(box: Box, end: End) -> Iterator[Text]:
    if end.seat is None:
        return
    ending, name = box.round_ends[end.round - 1], side_name(box, end.seat)
    if end.cause == "target" and ending.target:
        target = written(ending.target.of(end.seat))
        yield tr("The target of {target} was reached by {name}.", name=name, target=target)
    elif ending.until:
        yield tr("For {name}, {why}.", name=name, why=found(ending.until.expr, end.seat))


def _still_to_come(box: Box, outcome: Outcome, course: Course) -> Text | None:
    if course.is_level:
        return tr("The lead is shared, so another round is played.")
    ending = box.round_ends[max(course.rounds, 1) - 1]
    if ending.target and course.rounds and outcome.seats:
        target = written(ending.target.of(outcome.seats[0]))
        return tr("Nobody has reached {target}.", target=target)
    if ending.until:
        return tr("It ends when {condition}.", condition=stated(ending.until.expr))
    return None


def rounds_after_the_end(match: Match | None, course: Course | None) -> Iterator[Problem]:
    if not (match and match.said and course and course.end and course.end.round < course.rounds):
        return
    entered = tr("But round {number} is entered.", number=course.rounds)
    fix = tr(
        "Correct the rounds up to {number}, or remove the later ones.", number=course.end.round
    )
    message = join((match.said, entered), SPACE)
    yield Problem(AFTER_THE_END, message, fix, Place(key="players"), value=str(course.end.round))
