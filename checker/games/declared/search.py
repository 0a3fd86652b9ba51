"""Find each player's best picks for the wild cards and choices.

Only the steps that a choice can change are worked out for each option, and choices that have no
step in common are searched apart.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from checker.games.declared.failure import failure
from checker.games.declared.rules.choices import Choice, Pick
from checker.games.declared.stepping import run_step
from components import limits
from components.formulas.expressions import ALL_ROUNDS, OTHERS, SO_FAR
from components.formulas.values import FormulaError, Seat
from components.numbers import Number
from components.rulesets.declared.compiled import CHOICES, CONTESTS, Box, Step, TieBreak

Picks = dict[int, Pick]
"""One player's pick at each step, by the step's index."""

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
        return any(step.rule in CONTESTS or OTHERS in step.reads for step in self.steps)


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
    ties = [tie for tie in box.ties if tie.expr.reads.isdisjoint({OTHERS, SO_FAR})]
    for tie in ties:
        found = _merged(found, [search for search in found if _decides(search, tie)])
    for search in found:
        search.ties = [tie for tie in ties if _decides(search, tie)]
    return fixed, found


def _decides(search: Search, tie: TieBreak) -> bool:
    return any(step.slot in tie.expr.reads for step in search.steps)


def _merged(found: list[Search], met: list[Search], *more: Step) -> list[Search]:
    steps = sorted([*more, *(step for s in met for step in s.steps)], key=lambda step: step.index)
    return [*(s for s in found if s not in met), *[Search(steps)] * bool(steps)]


def _bears_on(earlier: Step, step: Step) -> bool:
    counted = ALL_ROUNDS in step.reads or (SO_FAR in step.reads and step.round == earlier.round)
    return counted or earlier.slot in step.reads


class Swing(NamedTuple):
    """What another pick, as good for its chooser, would add to someone else's score."""

    chooser: int
    seat: int
    points: Number


@dataclass
class Rivalry:
    in_turn: bool = False
    """Whether several players' picks bore on each other."""
    swings: list[Swing] = field(default_factory=list)
    unsettled: bool = False
    """Whether the best picks kept changing with each other's, so that the last ones stand."""


def best_picks(box: Box, table: Sequence[Seat], played: set[int]) -> tuple[list[Picks], Rivalry]:
    fixed, found = searches(box)
    picks: list[Picks] = [{} for _ in table]
    rivalry = Rivalry()
    for step in fixed if found else ():
        if step.round in played:
            run_step(step, table)
    for search in found:
        searcher = _Searcher(box, search, [s for s in search.steps if s.round in played], picks)
        if search.is_shared:
            searcher.take_turns(table, rivalry)
        else:
            for seat in table:
                picks[seat.index] |= searcher.alone(seat)
    return picks, rivalry


class _Searcher:
    def __init__(self, box: Box, search: Search, steps: list[Step], picks: list[Picks]) -> None:
        self.box, self.search, self.steps, self.picks = box, search, steps, picks
        self.scoring = [step for step in steps if step.slot < 0]
        self.choosers: set[int] = set()
        """The players who had more than one option."""
        self._top: list[Number] = []
        """The best result so far in a player's turn."""
        self._shares: list[list[Number]] = []
        """Everyone's points with the first pick that gave it, and with the first where they differ."""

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
        if (picks := kept.get(key)) is None:
            if len(kept) > _MOST_KEPT:
                kept.clear()
            picks = kept[key] = self._best(seat, (seat,), 0, 0)[1]
        return picks

    def take_turns(self, table: Sequence[Seat], rivalry: Rivalry) -> None:
        """Let each player in turn pick their best, given the others' picks, until none changes."""
        for _ in range(_MOST_TURNS):
            before, swings = [picks.copy() for picks in self.picks], []
            for seat in table:
                self._top, self._shares = [], []
                self.picks[seat.index] |= self._best(seat, table, 0, 0)[1]
                swings += self._swings(seat)
            rivalry.in_turn |= len(self.choosers) > 1
            if before == self.picks or len(self.choosers) < 2:
                rivalry.swings += swings
                return
        rivalry.unsettled = True

    def _swings(self, chooser: Seat) -> list[Swing]:
        if len(self._shares) < 2:
            return []
        gains = (after - before for before, after in zip(*self._shares, strict=True))
        return [Swing(chooser.index, seat, gain) for seat, gain in enumerate(gains) if gain]

    def _note(self, result: list[Number], table: Sequence[Seat]) -> None:
        if result > self._top:
            self._top, self._shares = result, []
        if result == self._top and len(self._shares) < 2:
            points = [sum([seat.points[step.index] for step in self.scoring]) for seat in table]
            if points not in self._shares:
                self._shares.append(points)

    def _best(
        self, seat: Seat, seats: Sequence[Seat], start: int, depth: int
    ) -> tuple[list[Number], Picks]:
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
            best: tuple[list[Number], Picks] | None = None
            for pick in options:
                own.take(pick)
                result, later = self._best(seat, seats, at + 1, depth + 1)
                if best is None or result > best[0]:
                    best = result, {step.index: pick, **later}
            assert best
            return best
        try:
            points = sum([step.sign * seat.points[step.index] for step in self.scoring])
            result = [points, *[tie.measure(seat) for tie in self.search.ties]]
        except FormulaError as error:
            raise failure(error, self.search.ties[0].place, seat) from None
        if len(seats) > 1:
            self._note(result, seats)
        return result, {}
