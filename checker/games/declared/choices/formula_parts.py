"""Work out a formula for every combination, one part of it at a time.

A whole formula may tell all options apart, though one part asks only for their suits and another
only for their ranks. Each part then takes few trials, and the results are put together as masks.
Whatever is not taken apart here is simply run, so a new function needs nothing of this module.
"""

import operator
from collections import Counter
from collections.abc import Callable, Iterable
from fractions import Fraction
from functools import partial, reduce

from checker.games.declared.choices.combinations import Mask, Partition
from checker.games.declared.choices.plan import Search
from checker.games.declared.choices.trials import Trials
from rules.formulas.expressions import Expr
from rules.formulas.questions import FILTERS
from rules.formulas.values import Seat, Value, bounded, items, number, truth
from rules.steps.cells import CellFormulas
from rules.steps.step import AnyStep

_ARITHMETIC: dict[str, Callable[..., Value]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
    "//": operator.floordiv,
    "%": operator.mod,
    "min": min,
    "max": max,
}
_COMPARISONS: dict[str, Callable[..., Value]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "==": operator.eq,
}


class FormulaParts:
    """One player's formulas. Each part is asked only where the whole formula would reach it."""

    def __init__(self, trials: Trials, seat: Seat) -> None:
        self._trials, self._seat, self._combinations = trials, seat, trials.combinations

    def values(self, expr: Expr, among: Mask) -> Partition:
        if not among:
            return {}
        if expr.op == "const":
            return {expr.data: among}
        if expr.op in ("and", "or", "not"):
            holds = self.where(expr, among)
            return {yes: mask for yes, mask in ((True, holds), (False, among ^ holds)) if mask}
        if expr.op in ("if", "cell"):
            return self._merged(self._of_branch(*branch) for branch in self._branches(expr, among))
        if self._is_of_each(expr, "sum"):
            return self.added(self.terms(expr, among), among)
        if self._is_of_each(expr, "min", "max"):
            return self._extreme(expr, among)
        if expr.op in ("count", "has") and is_filtered_card_by_card(expr):
            sizes = self.sizes(expr, among)
            return (
                sizes if expr.op == "count" else self._merged({n > 0: m} for n, m in sizes.items())
            )
        if self._is_of_numbers(expr):
            return self._worked_out(expr, among)
        return self._tried(expr, among)

    def numbers(self, expr: Expr, among: Mask) -> Partition:
        return self._merged({number(v): mask} for v, mask in self.values(expr, among).items())

    def where(self, condition: Expr, among: Mask) -> Mask:
        if condition.op == "not":
            return among ^ self.where(condition.args[0], among)
        if condition.op == "and":
            return reduce(lambda left, part: self.where(part, left), condition.args, among)
        if condition.op == "or":
            fails = reduce(lambda left, part: left ^ self.where(part, left), condition.args, among)
            return among ^ fails
        masks = (mask for value, mask in self.values(condition, among).items() if truth(value))
        return reduce(operator.or_, masks, 0)

    def taking_part(self, step: AnyStep, search: Search, among: Mask) -> Mask:
        """Return where a step with no `by` applies to the player."""
        is_for = partial(step.is_for, self._seat)
        among = self._trials.results(is_for, search.who_plays, self._seat, among).get(True, 0)
        return self.where(step.only_if, among) if step.only_if else among

    def terms(self, expr: Expr, among: Mask) -> list[Partition]:
        """Return numbers that add up to the formula. Each is 0 where it says nothing."""
        if self._is_of_each(expr, "sum"):
            cards, key = expr.args
            return self.terms_of_each(cards, key, _depth_of(expr), among)
        if expr.op in ("+", "-") and expr.kind == "number":
            first, second = (self.terms(side, among) for side in expr.args)
            return first + (second if expr.op == "+" else list(map(negated, second)))
        return [self.numbers(expr, among)]

    def terms_of_each(self, listed: Expr, worth: Expr, depth: int, among: Mask) -> list[Partition]:
        """Return the terms of `worth` for each item of a list, which it finds at `depth`."""
        terms = []
        for item, mask in self._items(listed, among):
            self._seat.bound[depth] = item
            terms += self.terms(worth, mask)
        return terms

    def sizes(self, cards: Expr, among: Mask) -> Partition:
        """Return how many cards a list has, or how many pass the test of a `count` or a `has`."""
        return self.added(({1: mask} for _, mask in self._items(cards, among)), among)

    def _items(self, listed: Expr, among: Mask) -> list[tuple[Value, Mask]]:
        """Return each item that a list can have, with the combinations in which it does."""
        if is_filtered_card_by_card(listed):
            cards, test = listed.args
            passing = []
            for card, mask in self._items(cards, among):
                self._seat.bound[_depth_of(listed)] = card
                passing.append((card, self.where(test, mask)))
            return [(card, mask) for card, mask in passing if mask]
        present: Partition = {}
        for value, mask in self.values(listed, among).items():
            self._combinations.spend(len(items(value)))
            for item, times in Counter(items(value)).items():
                for time in range(times):
                    self._combinations.add(present, (item, time), mask)
        return [(item, mask) for (item, _), mask in present.items()]

    def _extreme(self, expr: Expr, among: Mask) -> Partition:
        """Work out the like of `max(hand, value)`. The function itself deals with an empty list."""

        def further(one: Value, other: Value) -> Value:
            return _ARITHMETIC[expr.op]([n for n in (one, other) if n is not None], default=None)

        cards, key = expr.args
        found: Partition = {None: among}
        for item, mask in self._items(cards, among):
            self._seat.bound[_depth_of(expr)] = item
            own = self.numbers(key, mask) | {None: among ^ mask}
            found = self._combinations.crossed(found, own, further)
        empty = found.pop(None, 0)
        return self._merged([found, self._tried(expr, empty)])

    def added(self, terms: Iterable[Partition], among: Mask) -> Partition:
        total: Partition = {0: among}
        for term in terms:
            left_out = among & ~reduce(operator.or_, term.values(), 0)
            whole = self._merged([term, {0: left_out}]) if left_out else term
            total = self._combinations.crossed(total, whole, operator.add)
        return total

    def _tried(self, expr: Expr, among: Mask) -> Partition:
        return self._trials.results(partial(expr.run, self._seat), expr.reads, self._seat, among)

    def _branches(self, expr: Expr, among: Mask) -> list[tuple[Expr, Mask]]:
        """Return each formula that gives the value somewhere. A cell with none stands for itself."""
        if expr.op == "if":
            condition, then, otherwise = expr.args
            holds = self.where(condition, among)
            return [(then, holds), (otherwise, among ^ holds)]
        formulas: CellFormulas = expr.data

        def formula() -> Expr:
            cell = formulas.cell(self._seat)
            return formulas.get(cell.typed, expr) if cell else expr

        return list(self._trials.results(formula, set(), self._seat, among).items())

    def _of_branch(self, branch: Expr, among: Mask) -> Partition:
        return self._tried(branch, among) if branch.op == "cell" else self.values(branch, among)

    def _worked_out(self, expr: Expr, among: Mask) -> Partition:
        def join(one: Value, other: Value) -> Value:
            if expr.op in _COMPARISONS:
                return _COMPARISONS[expr.op](one, other)
            return bounded(_ARITHMETIC[expr.op](one, other))

        sides = [self.numbers(side, among) for side in expr.args]
        try:
            return reduce(partial(self._combinations.crossed, join=join), sides)
        except ZeroDivisionError:  # the formula has its own words for that
            return self._tried(expr, among)

    def _merged(self, partitions: Iterable[Partition]) -> Partition:
        found: Partition = {}
        for partition in partitions:
            for value, mask in partition.items():
                self._combinations.add(found, value, mask)
        return found

    def _is_of_each(self, expr: Expr, *functions: str) -> bool:
        """Return whether it is like `sum(hand, value)`."""
        return expr.op in functions and _asks_each_item(expr) and not self._trials.hides_cards

    def _is_of_numbers(self, expr: Expr) -> bool:
        """Return whether it is arithmetic or a comparison, and takes no list and no word."""
        if expr.op in _COMPARISONS and self._trials.hides_cards:
            return False
        if expr.op in ("==", "min", "max"):
            return all(side.kind == "number" and side.loops <= expr.loops for side in expr.args)
        return expr.op in _ARITHMETIC or expr.op in _COMPARISONS


def negated(term: Partition) -> Partition:
    return {-value: mask for value, mask in term.items()}


def is_filtered_card_by_card(expr: Expr) -> bool:
    """A test that rests on the card alone is quicker when it is put to the whole list at once."""
    is_a_filter = expr.op in FILTERS and _asks_each_item(expr)
    return is_a_filter and expr.args[0].kind == "cards" and bool(expr.args[1].reads)


def _asks_each_item(call: Expr) -> bool:
    return len(call.args) == 2 and bool(call.args[1].loops - call.loops)


def _depth_of(call: Expr) -> int:
    return min(call.args[1].loops - call.loops)
