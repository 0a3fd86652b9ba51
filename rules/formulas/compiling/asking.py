"""Ask an expression of each item of a list, and keep the answers that can't change."""

from collections import defaultdict
from collections.abc import Callable

from rules.formulas.expressions import Expr, Run, Scope
from rules.formulas.undecided import asked_beside_undecided, asked_of_undecided, is_undecided
from rules.formulas.values import Seat, Value

_MOST_ANSWERS = 50_000
_MOST_OUTER_CARDS = 400

Each = Callable[[Seat, tuple[Value, ...]], list[Value]]
"""A function that gives an expression's value for each of some items."""


class _Answers(dict[Value, Value]):
    """An expression's value for each card, where it depends on nothing but the card."""

    def __init__(self, run: Run, depth: int, size: int) -> None:
        self.run, self.depth, self.size = run, depth, size

    def of(self, seat: Seat, cards: tuple[Value, ...]) -> list[Value]:
        seat.work.left -= len(cards) + 1  # the next `spend` notices if it has run out
        try:
            return list(map(self.__getitem__, cards))
        except KeyError:
            if any(map(is_undecided, cards)):
                return asked_of_undecided(self.of, seat, cards)
            if len(self) > _MOST_ANSWERS:
                self.clear()
            seat.work.spend(len(cards) * self.size)
            found = []
            for card in cards:
                seat.bound[self.depth] = card
                found.append(self.run(seat))
            self.update(zip(cards, found, strict=True))
            return found


def _beside(depth: int, new: Callable[[], _Answers]) -> Each:
    """Keep the answers for each card of an outer loop, as for `color = card.color`."""
    kept: defaultdict[Value, _Answers] = defaultdict(new)

    def each(seat: Seat, cards: tuple[Value, ...]) -> list[Value]:
        if seat.bound[depth] not in kept and is_undecided(seat.bound[depth]):
            return asked_beside_undecided(each, depth, seat, cards)
        if len(kept) > _MOST_OUTER_CARDS:
            kept.clear()
        return kept[seat.bound[depth]].of(seat, cards)

    return each


def for_each(expr: Expr, run: Run, scope: Scope) -> Each:
    """Return a function that works out `run`, a form of `expr`, for items of the innermost loop."""
    depth, size = scope.depth, expr.size

    # An answer can be kept if it rests on nothing but this card, and perhaps one outer card.
    if scope.item.kind == "card" and not expr.reads and expr.loops <= {depth}:
        return _Answers(run, depth, size).of
    outer = expr.loops - {depth}
    looped = {scope.loops[loop].item.kind for loop in (depth, *outer)}
    if looped == {"card"} and not expr.reads and len(outer) == 1:
        return _beside(min(outer), lambda: _Answers(run, depth, size))

    def each(seat: Seat, some: tuple[Value, ...]) -> list[Value]:
        bound, found, spend = seat.bound, [], seat.work.spend
        for item in some:
            bound[depth] = item
            spend(size)
            found.append(run(seat))
        return found

    return each
