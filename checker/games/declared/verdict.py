"""Find who can still win on points, once the conditions and the goal have had their say."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

from checker.games.declared.course import (
    Course,
    Met,
    Side,
    newly_out,
    sides_of,
    still_in,
    winning_by_condition,
)
from rules.declared.compiled import Box
from rules.formulas.values import Seat


class Verdict(NamedTuple):
    contenders: Sequence[Side]
    """The best score among these wins."""
    out: Mapping[int, Met] = {}
    won_by: Mapping[int, Met] = {}
    goal: Mapping[int, bool] = {}
    """For the first seat of each side that was asked, whether it met the goal."""
    outcome: Literal["won", "lost"] | None = None


def verdict_of(box: Box, seats: Sequence[Seat], course: Course | None) -> Verdict:
    """The last steps must have been run."""
    ending, sides = box.ending, sides_of(box, seats)
    out = dict(course.out) if course else {}
    out |= newly_out(ending, seats, out, 0)
    won_by = (course and course.won_by) or winning_by_condition(ending, seats, out, 0)
    is_together = box.scoring.wins == "together"

    goal = {}
    contenders = still_in(sides, out) or _last_to_go_out(sides, out)
    if won_by:
        contenders = [side for side in sides if any(seat.index in won_by for seat in side)]
    elif ending.goal:
        goal = {side[0].index: ending.goal.holds(side[0]) for side in contenders}
        contenders = [side for side in contenders if goal[side[0].index]]
    elif is_together and not _is_won_by_lasting(box):
        contenders = []

    is_decided_alone = len(seats) == 1 and (out or won_by)
    if not (ending.goal or is_decided_alone or (is_together and box.aims)):
        return Verdict(contenders, out, won_by, goal)
    return Verdict(contenders, out, won_by, goal, "won" if contenders else "lost")


def _last_to_go_out(sides: Sequence[Side], out: Mapping[int, Met]) -> list[Side]:
    """If one round puts out all the rivals who were left, the points decide among those."""
    if len(sides) < 2 or not all(met.round for met in out.values()):
        return []
    lasted = [max(out[seat.index].round for seat in side) for side in sides]
    return [side for side, last in zip(sides, lasted, strict=True) if last == max(lasted)]


def _is_won_by_lasting(box: Box) -> bool:
    """Return whether a game with no goal has a way to lose, and none to win."""
    endings = (box.ending, *box.round_ends[:1])
    return any(ending.out for ending in endings) and not any(ending.wins for ending in endings)
