"""Sort a game's steps into those that no choice changes, and searches that have no step in common."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from components.numbers import Number
from rules.declared.added_steps import Elimination
from rules.declared.compiled import Box
from rules.formulas.expressions import ALL_ROUNDS, OTHERS, OWN, SO_FAR
from rules.formulas.sides import TEAM
from rules.formulas.values import FormulaError, Seat
from rules.steps.choosing import ChoiceStep, Pick
from rules.steps.failure import failure
from rules.steps.step import AnyStep, Contest
from rules.steps.tie_breaks import TieBreak

Side = tuple[Seat, ...]
"""Players who win or lose together, and so choose together."""
Chosen = dict[tuple[int, int], Pick]
"""Picks, each by the index of its player and that of its step."""
Worth = tuple[Number, ...]
"""What picks are worth to a side. The greater is the better."""


@dataclass(eq=False)
class Search:
    """Choices that bear on each other, with the steps that they can change."""

    steps: list[AnyStep]
    aims: list[TieBreak] = field(default_factory=list)
    ties: list[TieBreak] = field(default_factory=list)
    kept: dict[Hashable, Chosen] = field(default_factory=dict)
    """The best picks for what players have held, so that a tap needn't search for the others."""

    @cached_property
    def reads(self) -> frozenset[int | str]:
        measures = [measure.expr.reads for measure in (*self.aims, *self.ties)]
        return frozenset[int | str]().union(*measures, *(step.reads for step in self.steps))

    @cached_property
    def is_shared(self) -> bool:
        """Whether one player's pick can bear on another's points."""
        has_a_contest = any(isinstance(step, Contest) for step in self.steps)
        return has_a_contest or OTHERS in self.reads or TEAM in self.reads

    @cached_property
    def who_plays(self) -> frozenset[int | str]:
        """What is read to find out whom a step is for."""
        out = [step.slot for step in self.steps if isinstance(step, Elimination)]
        teams = [step.team_slot for step in self.steps if step.team_slot is not None]
        return frozenset[int | str]([OTHERS, *out, *teams])

    def worth(self, side: Side, named: int) -> Worth:
        """Following the `named` entries of `choices` comes first, then aims, points and tie-breaks."""
        points = sum([step.sign * seat.points[step.index] for seat in side for step in self.steps])
        if not (self.aims or self.ties):
            return named, points
        return named, *_measured(self.aims, side), points, *_measured(self.ties, side)


def _measured(measures: Sequence[TieBreak], side: Side) -> list[Number]:
    found: list[Number] = []
    for measure in measures:
        try:
            found.append(sum([measure.measure(seat) for seat in side]))
        except FormulaError as error:
            raise failure(error, measure.place, side[0]) from None
    return found


class Plan(NamedTuple):
    fixed: list[AnyStep]
    """The steps that no choice changes."""
    searches: list[Search]
    round_by_round: bool
    """Whether `fixed` has the steps that say who is out, which wait for the searches before them."""


@lru_cache(maxsize=16)
def plan_of(box: Box) -> Plan:
    steps = _needed_steps(box)
    eliminations = [step for step in steps if isinstance(step, Elimination)]

    # Who is out links every round to the next. But if a player stays in longest by simply scoring
    # well, and can't put anybody else out, each round can be settled before the next.
    if eliminations:
        plan = _plan(box, steps, eliminations)
        if all(_is_settled_in_time(search, eliminations) for search in plan.searches):
            return plan
    return _plan(box, steps, ())


def _is_settled_in_time(search: Search, eliminations: Sequence[AnyStep]) -> bool:
    span = range(search.steps[0].index, search.steps[-1].index)
    is_simple = not (search.is_shared or search.aims or search.ties)
    return is_simple and not any(step.index in span for step in eliminations)


def _plan(box: Box, steps: Sequence[AnyStep], kept_apart: Sequence[AnyStep]) -> Plan:
    fixed: list[AnyStep] = []
    searches: list[Search] = []
    for step in steps:
        met = [s for s in searches if any(_bears_on(earlier, step) for earlier in s.steps)]
        if (met and step not in kept_apart) or isinstance(step, ChoiceStep):
            searches = _merged(searches, met, step)
        else:
            fixed.append(step)

    # Choices that go into one aim or tie-break bear on each other too.
    aims = () if _points_serve_every_aim(box, searches) else box.aims
    for aim in aims:
        searches = _merged(searches, [search for search in searches if _serves(search, aim)])
    for tie in box.ties:
        searches = _merged(searches, [search for search in searches if _decides(search, tie)])
    for search in searches:
        search.aims = [aim for aim in aims if _serves(search, aim)]
        search.ties = [tie for tie in box.ties if _decides(search, tie)]
    return Plan(fixed, searches, round_by_round=bool(kept_apart))


def _needed_steps(box: Box) -> list[AnyStep]:
    """Leave out each step that names something which goes into no points, aim or tie-break."""
    scoring = [step.reads for step in box.steps if not step.result]
    measures = [measure.expr.reads for measure in (*box.aims, *box.ties)]
    needed = box.behind(frozenset[int | str]().union(*scoring, *measures))
    return [step for step in box.steps if not step.result or step.slot in needed]


def _points_serve_every_aim(box: Box, searches: Sequence[Search]) -> bool:
    """Return whether all that choices can do for an aim is to give good points, as for `score >= 50`.

    The rounds of a long match can then still be searched apart.
    """
    served = [aim for aim in box.aims if any(_serves(search, aim) for search in searches)]
    has_one_round = all(len({step.round for step in search.steps}) == 1 for search in searches)
    changing: set[int | str] = {
        SO_FAR,
        *(step.slot for search in searches for step in search.steps),
    }
    return has_one_round and all(_wants_good_points(box, aim, changing) for aim in served)


def _wants_good_points(box: Box, aim: TieBreak, changing: set[int | str]) -> bool:
    if aim.expr.op not in ("<", "<=", ">", ">="):
        return False
    score, bar = aim.expr.args
    is_the_sides = box.team_slot is None or OWN not in score.reads
    is_a_score = score.op == "name" and SO_FAR in score.reads and is_the_sides
    wants_more = aim.expr.op.startswith(">") != aim.lowest
    more_is_good = box.scoring.wins != "lowest"
    return is_a_score and changing.isdisjoint(bar.reads) and wants_more == more_is_good


def _serves(search: Search, aim: TieBreak) -> bool:
    return SO_FAR in aim.expr.reads or _decides(search, aim)


def _decides(search: Search, tie: TieBreak) -> bool:
    return any(step.slot in tie.expr.reads for step in search.steps)


def _merged(searches: list[Search], met: list[Search], *more: AnyStep) -> list[Search]:
    """Return the searches with those that were `met` as one, which has `more` steps."""
    steps = [*more, *(step for search in met for step in search.steps)]
    if not steps:
        return searches
    steps.sort(key=lambda step: step.index)
    return [*(search for search in searches if search not in met), Search(steps)]


def _bears_on(earlier: AnyStep, step: AnyStep) -> bool:
    counted = ALL_ROUNDS in step.reads or (SO_FAR in step.reads and step.round == earlier.round)
    return counted or earlier.slot in step.reads


def run_fixed_steps(box: Box, table: Sequence[Seat], played: set[int]) -> None:
    for step in plan_of(box).fixed:
        if step.round in played:
            step.run(table)


def sides_of(box: Box, table: Sequence[Seat]) -> list[Side]:
    return list(dict.fromkeys(map(box.mates, table)))
