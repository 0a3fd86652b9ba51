"""Say where a function goes by the order of its list, so that the checker can try other orders.

Each gives candidates in their present order, with how many of them came first.
"""

from collections.abc import Iterator, Sequence

from rules.formulas.expressions import Expr
from rules.formulas.patterns import Cards, grouped
from rules.formulas.values import Value, number, truth, whole

Ties = Iterator[tuple[Cards, int]]

_KEEP_THE_ORDER = ("for", "field", "only", "without")


def at_the_cut(cards: Cards, keys: Sequence[Value], many: Value = 1, *, highest: bool) -> Ties:
    """For `highest` and `lowest`: the cards that are level with the last one taken."""
    numbers = [number(key) for key in keys]
    taken = sorted(numbers, reverse=highest)[: max(whole(many), 0)]
    if taken:
        level = tuple(card for card, n in zip(cards, numbers, strict=True) if n == taken[-1])
        yield level, taken.count(taken[-1])


def at_the_front(cards: Cards) -> Ties:
    yield cards, 1


def at_the_back(cards: Cards) -> Ties:
    yield cards, len(cards) - 1


def throughout(cards: Cards) -> Ties:
    for taken in range(1, len(cards)):
        yield cards, taken


def within_each_number(cards: Cards, keys: Sequence[Value], least: Value = 1) -> Ties:
    """For `straights`: cards of one number can change places between runs."""
    for same_number in grouped(cards, keys).values():
        yield from throughout(same_number)


def among_the_matched(cards: Cards, keys: Sequence[Value]) -> Ties:
    asked = (card for card, answers in zip(cards, keys, strict=True) if any(map(truth, answers)))
    return throughout(tuple(asked))


def cards_behind(values: Expr) -> Iterator[Expr]:
    """Yield the lists of cards whose order a list follows, as `hand.value` follows `hand`."""
    if values.kind in ("cards", "groups"):
        yield values
    elif values.op == "name" and values.origin:
        yield from cards_behind(values.origin)
    elif values.op in _KEEP_THE_ORDER:
        yield from cards_behind(values.args[0])
    elif values.op in ("with", "if"):
        for part in values.args:
            yield from cards_behind(part)
