"""Find each player's best picks for the wild cards and choices.

Only the steps that a choice can change are worked out for each option, and choices that have no
step in common are searched apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from checker.games.declared.failure import failure
from checker.games.declared.rules.choices import Choice, Pick
from checker.games.declared.stepping import run_step
from components import limits
from components.numbers import Number
from rules.declared.compiled import CHOICES, CONTESTS, Box, Step, TieBreak
from rules.formulas.expressions import ALL_ROUNDS, OTHERS, SO_FAR
from rules.formulas.values import FormulaError, Seat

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

    steps: list[Step]
    ties: list[TieBreak] = field(default_factory=list)
    kept: dict[object, Picks] = field(default_factory=dict)
    """The best picks for what players have held, so that a tap needn't search for the others."""

    @property
    def is_shared(self) -> bool:
        """Whether one player's pick can bear on another's points."""
        in_steps = any(step.rule in CONTESTS or OTHERS in step.reads for step in self.steps)
        return in_steps or any(OTHERS in tie.expr.reads for tie in self.ties)

    def worth(self, seat: Seat, named: int) -> Worth:
        """Following the `named` entries of `choices` comes first, then points, then tie-breaks."""
        points = sum([step.sign * seat.points[step.index] for step in self.steps])
        try:
            return named, points, *[tie.measure(seat) for tie in self.ties]
        except FormulaError as error:
            raise failure(error, self.ties[0].place, seat) from None


@lru_cache(maxsize=16)
def searches(box: Box) -> tuple[list[Step], list[Search]]:
    """Return the steps that no choice changes, and the searches."""
    needed: set[int | str] = {slot for tie in box.ties for slot in tie.expr.reads}
    for step in reversed(box.steps):
        if step.slot < 0 or step.slot in needed:
            needed |= step.reads
    fixed: list[Step] = []
    found: list[Search] = []
    for step in (step for step in box.steps if step.slot < 0 or step.slot in needed):
        met = [s for s in found if any(_bears_on(earlier, step) for earlier in s.steps)]
        if met or step.rule in CHOICES:
            found = _merged(found, met, step)
        else:
            fixed.append(step)
    for tie in box.ties:
        found = _merged(found, [search for search in found if _decides(search, tie)])
    for search in found:
        search.ties = [tie for tie in box.ties if _decides(search, tie)]
    return fixed, found


def _decides(search: Search, tie: TieBreak) -> bool:
    return any(step.slot in tie.expr.reads for step in search.steps)


def _merged(found: list[Search], met: list[Search], *more: Step) -> list[Search]:
    steps = sorted([*more, *(step for s in met for step in s.steps)], key=lambda step: step.index)
    return [*(s for s in found if s not in met), *[Search(steps)] * bool(steps)]


def _bears_on(earlier: Step, step: Step) -> bool:
    counted = ALL_ROUNDS in step.reads or (SO_FAR in step.reads and step.round == earlier.round)
    return counted or earlier.slot in step.reads


def run_fixed_steps(box: Box, table: Sequence[Seat], played: set[int]) -> None:
    for step in searches(box)[0]:
        if step.round in played:
            run_step(step, table)


def best_picks(box: Box, table: Sequence[Seat], played: set[int]) -> list[Picks]:
    found = searches(box)[1]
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
    def __init__(self, box: Box, search: Search, steps: list[Step], picks: list[Picks]) -> None:
        self.box, self.search, self.steps, self.picks = box, search, steps, picks
        self.choosers: set[int] = set()
        """The players who had more than one option."""

    def alone(self, seat: Seat) -> Picks:
        search, kept = self.search, self.search.kept
        reads = {slot for step in self.steps for slot in step.reads}
        reads |= {slot for tie in search.ties for slot in tie.expr.reads}
        slots = sorted(s for s in reads - {step.slot for step in self.steps} if isinstance(s, int))
        so_far = tuple(seat.points) if SO_FAR in reads else ()
        key = (
            seat.index,
            seat.players,
            tuple(s.index for s in self.steps),
            so_far,
            tuple(seat.choices.items()),
            *(seat.values[s] for s in slots),
        )
        # Picks that were kept would hide the ties that came up in finding them.
        if (picks := kept.get(key)) is None or seat.work.ties is not None:
            if len(kept) > _MOST_KEPT:
                kept.clear()
            picks = kept[key] = self._best(seat, (seat,))[1]
        return picks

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
            if (step := self.steps[at]).rule not in CHOICES:
                run_step(step, seats)
                continue
            try:
                seat.work.spend(limits.SCORING_WORK * (depth > _MOST_CHOICES))
                for other in (other for other in seats if other is not seat):
                    Choice(step, other, self.box.columns).settle(
                        self.picks[other.index].get(step.index)
                    )
                own = Choice(step, seat, self.box.columns)
                if own.count > 1:
                    self.choosers.add(seat.index)
                options = own.picks()
            except FormulaError as error:
                raise failure(error, step.place, seat) from None
            best: tuple[Worth, Picks] | None = None
            for pick in options:
                own.take(pick)
                result, later = self._best(seat, seats, at + 1, depth + 1, named + len(own.taken))
                if best is None or result > best[0]:
                    best = result, {step.index: pick, **later}
            assert best
            return best
        return self.search.worth(seat, named), {}
