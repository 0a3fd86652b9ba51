"""Find each player's best picks for the wild cards and choices.

Only the steps that a choice can change are worked out for each option, and choices that have no
step in common are searched apart.
"""

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from components import limits
from components.numbers import Number
from rules.declared.compiled import Box
from rules.formulas.expressions import ALL_ROUNDS, OTHERS, SO_FAR
from rules.formulas.values import FormulaError, Seat
from rules.steps.choosing import Choice, ChoiceStep, Pick
from rules.steps.failure import failure
from rules.steps.step import AnyStep, Contest
from rules.steps.tie_breaks import TieBreak

Picks = dict[int, Pick]
"""One player's pick at each step, by the step's index."""
Worth = tuple[Number, ...]
"""What a player's picks are worth to them. The greater is the better."""

_MOST_CHOICES = 100
_MOST_TURNS = 10
_MOST_KEPT = 200


@dataclass(eq=False)
class Search:
    """Choices that bear on each other, with the steps that they can change."""

    steps: list[AnyStep]
    ties: list[TieBreak] = field(default_factory=list)
    kept: dict[object, Picks] = field(default_factory=dict)
    """The best picks for what players have held, so that a tap needn't search for the others."""

    @property
    def is_shared(self) -> bool:
        """Whether one player's pick can bear on another's points."""
        in_steps = any(isinstance(step, Contest) or OTHERS in step.reads for step in self.steps)
        return in_steps or any(OTHERS in tie.expr.reads for tie in self.ties)

    def worth(self, seat: Seat, named: int) -> Worth:
        """Following the `named` entries of `choices` comes first, then points, then tie-breaks."""
        points = sum([step.sign * seat.points[step.index] for step in self.steps])
        try:
            return named, points, *[tie.measure(seat) for tie in self.ties]
        except FormulaError as error:
            raise failure(error, self.ties[0].place, seat) from None


class Plan(NamedTuple):
    fixed: list[AnyStep]
    """The steps that no choice changes."""
    searches: list[Search]


@lru_cache(maxsize=16)
def plan_of(box: Box) -> Plan:
    fixed: list[AnyStep] = []
    searches: list[Search] = []
    for step in _needed_steps(box):
        met = [s for s in searches if any(_bears_on(earlier, step) for earlier in s.steps)]
        if met or isinstance(step, ChoiceStep):
            searches = _merged(searches, met, step)
        else:
            fixed.append(step)

    # Choices that go into one tie-break bear on each other too.
    for tie in box.ties:
        searches = _merged(searches, [search for search in searches if _decides(search, tie)])
    for search in searches:
        search.ties = [tie for tie in box.ties if _decides(search, tie)]
    return Plan(fixed, searches)


def _needed_steps(box: Box) -> list[AnyStep]:
    """Leave out each step that names something which goes into no points and no tie-break."""
    scoring = [step.reads for step in box.steps if not step.result]
    used = frozenset[int | str]().union(*scoring, *(tie.expr.reads for tie in box.ties))
    needed = box.behind(used)
    return [step for step in box.steps if not step.result or step.slot in needed]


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


def best_picks(box: Box, table: Sequence[Seat], played: set[int]) -> list[Picks]:
    found = plan_of(box).searches
    picks: list[Picks] = [{} for _ in table]
    if found:
        run_fixed_steps(box, table, played)
    for search in found:
        searcher = _Searcher(box, search, [s for s in search.steps if s.round in played], picks)
        if search.is_shared:
            searcher.take_turns(table)
        else:
            for seat in table:
                picks[seat.index] |= searcher.alone(seat)
    return picks


class _Searcher:
    def __init__(self, box: Box, search: Search, steps: list[AnyStep], picks: list[Picks]) -> None:
        self.box, self.search, self.steps, self.picks = box, search, steps, picks
        self.choosers: set[int] = set()
        """The players who had more than one option."""

    def alone(self, seat: Seat) -> Picks:
        """Return the best picks of a player whose choices bear on nobody else."""
        kept, key = self.search.kept, self._situation(seat)
        # Picks that were kept would hide the ties that came up in finding them.
        if (picks := kept.get(key)) is None or seat.work.ties is not None:
            if len(kept) > _MOST_KEPT:
                kept.clear()
            picks = kept[key] = self._best(seat, (seat,))[1]
        return picks

    def _situation(self, seat: Seat) -> Hashable:
        """Return all that a player's best picks depend on."""
        reads = {slot for step in self.steps for slot in step.reads}
        reads |= {slot for tie in self.search.ties for slot in tie.expr.reads}
        inputs = reads - {step.slot for step in self.steps}
        slots = sorted(slot for slot in inputs if isinstance(slot, int))
        return (
            seat.index,
            seat.players,
            tuple(step.index for step in self.steps),
            tuple(seat.points) if SO_FAR in reads else (),
            tuple(seat.choices.items()),
            *(seat.values[slot] for slot in slots),
        )

    def take_turns(self, table: Sequence[Seat]) -> None:
        """Let each player in turn pick their best, given the others' picks, until none changes.

        Other picks may be as stable as these. rival_choices.py finds out whether that matters.
        """
        for _ in range(_MOST_TURNS):
            before = [picks.copy() for picks in self.picks]
            for seat in table:
                self.picks[seat.index] |= self._best(seat, table)[1]
            if before == self.picks or len(self.choosers) < 2:
                return

    def _best(
        self, seat: Seat, seats: Sequence[Seat], start: int = 0, depth: int = 0, named: int = 0
    ) -> tuple[Worth, Picks]:
        """Return the best result from the step at `start` on, and the picks that give it."""
        for at in range(start, len(self.steps)):
            step = self.steps[at]
            if not isinstance(step, ChoiceStep):
                step.run(seats)
                continue
            own, picks = self._options(step, seat, seats, depth)
            best: tuple[Worth, Picks] | None = None
            for pick in picks:
                own.take(pick)
                worth, later = self._best(seat, seats, at + 1, depth + 1, named + len(own.followed))
                if best is None or worth > best[0]:
                    best = worth, {step.index: pick, **later}
            assert best
            return best
        return self.search.worth(seat, named), {}

    def _options(
        self, step: ChoiceStep[Any], seat: Seat, seats: Sequence[Seat], depth: int
    ) -> tuple[Choice, Iterable[Pick]]:
        """Let the others take their picks so far, and return what this player can pick from."""
        try:
            if depth > _MOST_CHOICES:
                seat.work.spend(limits.SCORING_WORK)  # refuse it before Python's stack runs out
            for other in seats:
                if other is not seat:
                    step.choice(other).take_or_first(self.picks[other.index].get(step.index))
            own = step.choice(seat)
            if own.count > 1:
                self.choosers.add(seat.index)
            return own, own.picks()
        except FormulaError as error:
            raise failure(error, step.place, seat) from None
