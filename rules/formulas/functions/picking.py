"""Functions that pick some items of a list."""

from collections.abc import Callable, Sequence
from functools import partial

from components.messages import tr
from rules.formulas import ties
from rules.formulas.functions.function import Function
from rules.formulas.patterns import Cards
from rules.formulas.values import (
    BLANK,
    Value,
    Work,
    items,
    number,
    whole,
)


def look_up(count: Value, table: Value) -> Value:
    """Return the entry for a count, from 1. Beyond the table it is the last, and below it 0."""
    entries, index = items(table), whole(count)
    return entries[min(index, len(entries)) - 1] if index > 0 and entries else 0


def _ranked(highest: bool) -> Callable[..., Cards]:
    def take(cards: Cards, keys: Sequence[Value], work: Work, many: Value = 1) -> Cards:
        numbers = keys if {*map(type, keys)} == {int} else list(map(number, keys))
        if many == 1 and cards:
            return (cards[numbers.index(max(numbers) if highest else min(numbers))],)
        order = sorted(range(len(cards)), key=numbers.__getitem__, reverse=highest)
        return tuple([cards[n] for n in order[: max(whole(many), 0)]])

    return take


FUNCTIONS: dict[str, Function] = {
    "highest": Function(
        "key",
        _ranked(True),
        None,
        "highest(CARDS, COLUMN, HOW_MANY)",
        tr("the {number} of {cards} with the highest {column}"),
        (2, 3),
        partial(ties.at_the_cut, highest=True),
    ),
    "lowest": Function(
        "key",
        _ranked(False),
        None,
        "lowest(CARDS, COLUMN, HOW_MANY)",
        tr("the {number} of {cards} with the lowest {column}"),
        (2, 3),
        partial(ties.at_the_cut, highest=False),
    ),
    "first": Function(
        "list",
        lambda cards, work: cards[0] if cards else BLANK,
        "",
        "first(LIST)",
        tr("the first of {list}"),
        (1, 1),
        ties.at_the_front,
        fields=("list",),
    ),
    "last": Function(
        "list",
        lambda cards, work: cards[-1] if cards else BLANK,
        "",
        "last(LIST)",
        tr("the last of {list}"),
        (1, 1),
        ties.at_the_back,
        fields=("list",),
    ),
    "lookup": Function(
        "values",
        look_up,
        "",
        "lookup(N, [FIRST, SECOND, THIRD])",
        tr("{number}, by the table {table}"),
        (2, 2),
        ties.throughout,
        fields=("number", "table"),
    ),
}
