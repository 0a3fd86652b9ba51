"""Keep the scores of a table that changes a few cards at a time, as bots need them.

A change runs only the steps that its cards can affect. A step that can't be worked out yet, such as
the least of no cards, gives no points.

A `mask` is a set of steps as an integer, with one bit for each step's index. Bots make millions.
"""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache, reduce
from operator import or_

from checker.games.declared.scoring import run_steps
from checker.games.declared.search import best_picks
from checker.games.declared.tableau import Player, Tableau, seated
from components import limits
from components.numbers import Number
from components.problems import InputError
from rules.declared.compiled import Box
from rules.formulas.expressions import OTHERS, SO_FAR
from rules.formulas.questions import FILTERS, Question, questions
from rules.formulas.values import CardCopy, FormulaError, Seat, Value, Work, items, truth
from rules.steps.choosing import ChoiceStep
from rules.steps.step import AnyStep, Contest

Holdings = Sequence[Sequence[Value]]
"""For each seat, the value of each of the box's holds, shared ones included."""
Change = tuple[int, Value]
"""A hold's index and its new cards. Those that stay keep their order."""


class RunningScore:
    def __init__(self, box: Box, players: int) -> None:
        self._box = box
        self._work = Work()
        empty = Tableau((Player("", {}),) * players, {}, box.game.rulings)
        self._seats = seated(box, empty, empty.rulings, self._work)
        self._slots = [held.slot for held in box.held]
        self._searched = any(isinstance(step, ChoiceStep) for step in box.steps)
        self._for_all = _for_all_players(box)
        self._rounds: frozenset[int] = frozenset()
        self._affected = cache(self._find_affected)
        self._steps = lru_cache(4096)(self._find_steps)
        self.failed = False
        """Whether a step could not be worked out during the last call."""

    def update(self, holdings: Holdings, rounds: frozenset[int]) -> None:
        """Bring the scores up to date. `rounds` are those played so far, with 0 for the end."""
        masks = [self._take(seat, own) for seat, own in zip(self._seats, holdings, strict=True)]
        if rounds != self._rounds:
            self._rounds = rounds
            every_step = (1 << len(self._box.steps)) - 1
            masks = [every_step] * len(masks)
            for seat in self._seats:
                seat.points = [0] * len(seat.points)
        if any(masks):
            self._run(reduce(or_, masks), list(zip(self._seats, masks, strict=True)))

    def _take(self, seat: Seat, holds: Sequence[Value]) -> int:
        """Give a seat these holds, and return the steps that the difference can affect."""
        mask = 0
        for index, new in enumerate(holds):
            slot = self._slots[index]
            old = seat.values[slot]
            if old is new or old == new:
                continue
            was, now = items(old), items(new)
            only_grew = now[: len(was)] == was
            moved = now[len(was) :] if only_grew else was + now
            seat.values[slot] = new
            mask |= self._mask(index, moved or (None,))
        return mask

    def scores(self) -> list[Number]:
        return [sum(seat.points) for seat in self._seats]

    def scores_if(self, player: int, *changes: Change) -> list[Number]:
        """Return everyone's score if one player's own holds were changed, and change nothing."""
        own = self._seats[player]
        mask = 0
        for index, value in changes:
            held = own.values[self._slots[index]]
            moved = set(items(held)) ^ set(items(value))
            mask |= self._mask(index, moved)

        # Work on copies, and put the originals back afterwards.
        affects_others = mask & self._for_all or self._searched
        touched = self._seats if affects_others else (own,)
        before = [(seat, seat.values, seat.points) for seat in touched]
        for seat in touched:
            seat.values, seat.points = seat.values.copy(), seat.points.copy()
        for index, value in changes:
            own.values[self._slots[index]] = value
        self._run(mask, ((own, mask),))
        scores = self.scores()
        for seat, values, points in before:
            seat.values, seat.points = values, points
        return scores

    def steps_that_see(self, index: int, card: CardCopy) -> list[AnyStep]:
        """Return the steps whose points can change when a card enters a hold."""
        mask = self._affected(index, card)
        return [step for step in self._box.steps if mask >> step.index & 1]

    def _mask(self, index: int, moved: Iterable[Value]) -> int:
        mask = 0
        for card in moved:
            mask |= self._affected(index, card if type(card) is CardCopy else None)
        return mask

    def _run(self, every: int, masks: Sequence[tuple[Seat, int]]) -> None:
        """Run the steps whose bits are set: in `every`, and for a player's own steps in `masks`."""
        self._work.left = limits.SCORING_WORK
        self.failed = False
        seats = self._seats
        if self._searched:
            try:
                played = set(self._rounds)
                run_steps(self._box, seats, played, best_picks(self._box, seats, played))
            except InputError:
                self._fail(self._box.steps, seats)
            return
        for step, bit in self._steps(every, self._rounds):
            if isinstance(step, Contest):
                self._try(step, seats)
            elif bit & self._for_all:
                for seat in seats:
                    self._try(step, (seat,))
            else:
                for seat, mask in masks:
                    if mask & bit:
                        self._try(step, (seat,))

    def _try(self, step: AnyStep, seats: Sequence[Seat]) -> None:
        try:
            step.run(seats)
        except InputError:
            self._fail([step], seats)

    def _fail(self, steps: Sequence[AnyStep], seats: Sequence[Seat]) -> None:
        self.failed = True
        for seat in seats:
            for step in steps:
                seat.points[step.index] = 0
                if step.slot >= 0:
                    seat.values[step.slot] = ()

    def _find_steps(self, mask: int, rounds: frozenset[int]) -> list[tuple[AnyStep, int]]:
        steps = (step for step in self._box.steps if step.round in rounds)
        return [(step, 1 << step.index) for step in steps if mask >> step.index & 1]

    def _find_affected(self, index: int, card: CardCopy | None) -> int:
        """Return a bit for each step that can change when a card enters or leaves a hold."""
        slots = {self._slots[index]}  # those that have the card itself
        changed: set[int | str] = set()  # those whose value may differ in any way
        mask = 0
        for step in self._box.steps:
            direct = step.reads & slots and step.reads.isdisjoint(changed)
            if direct and step.passes_on(slots):
                slots.add(step.slot)
                mask |= 1 << step.index
            elif step.reads & changed or (direct and self._sees(step, slots, card)):
                changed |= {step.slot, SO_FAR}
                mask |= 1 << step.index
        return mask

    def _sees(self, step: AnyStep, slots: set[int], card: CardCopy | None) -> bool:
        """Return whether a card of these slots can make a difference to a step."""
        if card is None:
            return True
        seat = Seat("", 0, [], 0, Work())
        for expr in step.every_formula:
            asked = questions(expr, slots)
            try:
                if asked is None or any(_counts(question, card, seat) for question in asked):
                    return True
            except FormulaError:
                return True
        return False


def _counts(question: Question, card: CardCopy, seat: Seat) -> bool:
    """Only a filter ignores the cards that fail its test."""
    return question.function not in FILTERS or truth(question.answer(card, seat))


def _for_all_players(box: Box) -> int:
    """Return a bit for each step in which one player's cards can change another's result."""
    changed: set[int | str] = {OTHERS}
    mask = 0
    for step in box.steps:
        if isinstance(step, Contest) or step.reads & changed:
            changed |= {step.slot, SO_FAR}
            mask |= 1 << step.index
    return mask
