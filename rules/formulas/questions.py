"""Find what a formula asks of each card of a list, so that cards can be told apart or ignored."""

from collections.abc import Set
from typing import NamedTuple

from rules.formulas.expressions import Expr
from rules.formulas.values import CardCopy, Seat, Value

FILTERS = ("count", "has", "only")
"""The functions to which a card that fails their test makes no difference."""
_OF_EACH = (*FILTERS, "all", "sum", "max", "min", "average", "different", "counts")


class Question(NamedTuple):
    """A function's test or key, which depends on nothing but the card."""

    function: str
    asked: Expr

    def answer(self, card: CardCopy, seat: Seat) -> Value:
        for depth in self.asked.loops:
            seat.bound[depth] = card
        return self.asked.run(seat)


def questions(expr: Expr, slots: Set[int]) -> list[Question] | None:
    """Return all that it asks of the cards in `slots`, or None if it also takes them as they are."""
    if expr.reads.isdisjoint(slots):
        return []
    if expr.op in _OF_EACH and expr.args[1:] and is_union(expr.args[0], slots):
        asked, *rest = expr.args[1:]
        if asked.loops and not (expr.loops or any(arg.reads for arg in (asked, *rest))):
            return [Question(expr.op, asked)]
    if expr.op in ("theirs", "cell") or all(arg.reads.isdisjoint(slots) for arg in expr.args):
        return None
    found: list[Question] = []
    for arg in expr.args:
        of_the_argument = questions(arg, slots)
        if of_the_argument is None:
            return None
        found += of_the_argument
    return found


def is_union(expr: Expr, slots: Set[int]) -> bool:
    """Return whether it is a list of cards that has each card of `slots` as it is."""
    if expr.op == "with":
        return all(arg.reads.isdisjoint(slots) or is_union(arg, slots) for arg in expr.args)
    return expr.op == "name" and expr.kind in ("card", "cards")
