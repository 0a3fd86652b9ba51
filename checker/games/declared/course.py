"""Follow a match from round to round: the running totals, who is out, and when it is over."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from components.numbers import Number, exact
from rules.declared.compiled import Box
from rules.declared.endings import Condition, Ending
from rules.formulas.values import Seat

Side = tuple[Seat, ...]
"""A team's players, or one player who has no team."""


class Met(NamedTuple):
    """A condition that a player met, after a round or with 0 at the end of the game."""

    condition: Condition
    round: int


class End(NamedTuple):
    round: int
    cause: Literal["condition", "out", "target", "until", "last round"]
    seat: Seat | None = None
    """Who reached the target, or of whom `until` holds."""


class Course(NamedTuple):
    rounds: int
    """How many were entered."""
    out: Mapping[int, Met]
    won_by: Mapping[int, Met]
    end: End | None
    is_level: bool = False
    """Whether it goes on only because the lead is shared."""


def sides_of(box: Box, seats: Sequence[Seat]) -> list[Side]:
    return [box.mates(seat) for seat in seats if box.mates(seat)[0] is seat]


def still_in(sides: Sequence[Side], out: Mapping[int, Met]) -> list[Side]:
    return [side for side in sides if any(seat.index not in out for seat in side)]


def running_totals(box: Box, seats: Sequence[Seat], rounds: int) -> list[tuple[Number, ...]]:
    """Return each seat's score after each round, without adjustments."""
    points: list[list[Number]] = [[0] * len(seats) for _ in range(rounds)]
    for step in box.steps:
        if 0 < step.round <= rounds:
            for seat in seats:
                points[step.round - 1][seat.index] += seat.points[step.index]
    totals: list[tuple[Number, ...]] = [(0,) * len(seats)]
    for own in points:
        gained = [sum(own[mate.index] for mate in box.mates(seat)) for seat in seats]
        totals.append(tuple(exact(a + b) for a, b in zip(totals[-1], gained, strict=True)))
    return totals[1:]


def newly_out(
    ending: Ending, seats: Sequence[Seat], out: Mapping[int, Met], number: int
) -> dict[int, Met]:
    found = {}
    for seat in (seat for seat in seats if seat.index not in out):
        if condition := next((one for one in ending.out if one.holds(seat)), None):
            found[seat.index] = Met(condition, number)
    return found


def winning_by_condition(
    ending: Ending, seats: Sequence[Seat], out: Mapping[int, Met], number: int
) -> dict[int, Met]:
    """Return those who meet the first condition that anybody does. Whoever is out can't."""
    for condition in ending.wins:
        if met := [seat for seat in seats if seat.index not in out and condition.holds(seat)]:
            return {seat.index: Met(condition, number) for seat in met}
    return {}


def course_of(box: Box, seats: Sequence[Seat], rounds: int) -> Course:
    """The steps of every round must have been run. The course stops at the first end."""
    course = Course(rounds, {}, {}, None)
    is_adjusted = any(seat.values[box.adjustments_slot] for seat in seats)
    for number, totals in enumerate(running_totals(box, seats, rounds), 1):
        before = course
        course = _after_round(box, seats, before, number, totals)

        # Nobody knows in which round an adjustment was made, so an early end must hold both ways.
        if course.end and is_adjusted and number < rounds:
            with _without_adjustments(box, seats):
                unadjusted = _after_round(box, seats, before, number, totals)
            course = course if unadjusted.end else unadjusted
        if course.end:
            break
    return course


@contextmanager
def _without_adjustments(box: Box, seats: Sequence[Seat]) -> Iterator[None]:
    slot = box.adjustments_slot
    kept = [seat.values[slot] for seat in seats]
    for seat in seats:
        seat.values[slot] = 0
    try:
        yield
    finally:
        for seat, points in zip(seats, kept, strict=True):
            seat.values[slot] = points


def _after_round(
    box: Box, seats: Sequence[Seat], before: Course, number: int, totals: Sequence[Number]
) -> Course:
    rounds, ending = box.scoring.rounds, box.round_ends[number - 1]
    assert rounds
    out = {**before.out, **newly_out(ending, seats, before.out, number)}
    course = Course(before.rounds, out, winning_by_condition(ending, seats, out, number), None)
    sides = sides_of(box, seats)
    left = still_in(sides, out)
    if course.won_by:
        return course._replace(end=End(number, "condition"))
    if len(left) < min(len(sides), 2):
        return course._replace(end=End(number, "out"))

    scores = {side[0]: totals[side[0].index] + adjusted_by(box, side) for side in left}
    end = _reached(ending, scores, number)
    if end and rounds.play_on_if_tied and _is_lead_shared(box, list(scores.values())):
        end, course = None, course._replace(is_level=True)
    if end is None and number == rounds.count:
        end = End(number, "last round")
    return course._replace(end=end)


def adjusted_by(box: Box, side: Side) -> Number:
    points: Number = sum(seat.values[box.adjustments_slot] or 0 for seat in side)
    return points


def _reached(ending: Ending, scores: Mapping[Seat, Number], number: int) -> End | None:
    for seat in sorted(scores, key=lambda seat: -scores[seat]):
        if ending.target and scores[seat] >= ending.target.of(seat):
            return End(number, "target", seat)
        if ending.until and ending.until.holds(seat):
            return End(number, "until", seat)
    return None


def _is_lead_shared(box: Box, scores: list[Number]) -> bool:
    return scores.count(box.best_of(scores)) > 1
