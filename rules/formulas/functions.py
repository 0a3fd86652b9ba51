"""The functions that a formula can call, each with the words that describe it."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

from components import limits
from components.language import Text
from components.messages import fill, tr
from components.numbers import Number
from rules.formulas import patterns, ties
from rules.formulas.expressions import Kind
from rules.formulas.patterns import Cards
from rules.formulas.values import (
    BLANK,
    FormulaError,
    Value,
    Work,
    bounded,
    items,
    number,
    too_long,
    whole,
)

Form = Literal["tests", "numbers", "key", "list", "values"]
"""What a function takes, and what its `apply` is given.

tests    a list, then conditions          the items that pass, and all the items
numbers  a list, a column, conditions;    the numbers
         or plain numbers and lists
key      a list, a column, then values    the items, their keys, the work, and the values
list     a list, then values              the items, the work, and the values
values   values                           the values
"""
_FIELDS = {
    "tests": ("cards", "condition"),
    "numbers": ("numbers",),
    "key": ("cards", "column", "number"),
    "list": ("cards", "number"),
    "values": ("number",),
}


class Function(NamedTuple):
    form: Form
    apply: Callable[..., Value]
    kind: Kind | None
    """What it gives, or None for the same kind of list that it takes."""
    example: str
    """How it is called. It has no numbers, which a designer might copy for their own."""
    words: Text
    """A description, whose fields are the arguments."""
    arguments: tuple[int, int] = (1, 99)
    find_ties: Callable[..., ties.Ties] | None = None
    """Gives the ties that it settles by order. It takes the list; for `key`, all but the work."""
    fields: tuple[str, ...] = ()
    """The names of the arguments in `words`, if they are not those of its form."""
    about: Text | None = None
    """What it gives, for the editor, if `words` don't say that by themselves."""

    def worded(self, arguments: Sequence[Text]) -> Text:
        names = self.fields or _FIELDS[self.form]
        # An argument that is left out is a 1, as in highest(hand, value).
        given = dict(zip(names, arguments, strict=False))
        return fill(self.words, **{name: given.get(name, "1") for name in names})


def added(numbers: Sequence[Number]) -> Number:
    if Fraction not in map(type, numbers):
        return bounded(sum(numbers))
    total: Number = 0
    for value in numbers:
        total = bounded(total + value)
    return total


def _some(numbers: Sequence[Number]) -> Sequence[Number]:
    if not numbers:
        raise FormulaError(
            tr("An empty list has no lowest number or average."),
            tr("Write: min(…) if has(CARDS) else 0."),
        )
    return numbers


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


def _counts(cards: Cards, keys: Sequence[Value], work: Work, values: Cards) -> tuple[int, ...]:
    groups = patterns.grouped(cards, keys)
    return tuple(len(groups.get(value, ())) for value in values)


def _near(name: str, words: Text, test: Callable[[int, int], bool]) -> Function:
    """`test` is asked how far down and to the right of the card another lies."""

    def near(cards: Cards, work: Work, card: Value) -> Cards:
        return patterns.near(cards, card, test)

    example = f"{name}(CARDS, card)"
    return Function("list", near, "cards", example, words, (2, 2), fields=("cards", "card"))


def _rounding(name: str, size_of: Callable[[Fraction], int], words: Text) -> Function:
    """Round a number's size and keep its sign, as a spreadsheet does."""

    def rounded(value: Value, digits: Value = 0) -> Number:
        scale = Fraction(10) ** max(min(whole(digits), 9), -9)
        size = size_of(abs(Fraction(number(value))) * scale) / scale
        return bounded(size if value >= 0 else -size)

    return Function("values", rounded, "number", f"{name}(NUMBER, DIGITS)", words, (1, 2))


def _nearest(size: Fraction) -> int:
    return math.floor(size + Fraction(1, 2))


def _range(first: Value, last: Value) -> tuple[int, ...]:
    if whole(last) - whole(first) >= limits.HELD_CARDS:
        raise too_long()
    return tuple(range(whole(first), whole(last) + 1))


def _of_number(name: str, apply: Callable[[Number], Value], words: Text) -> Function:
    return Function(
        "values", lambda value: apply(number(value)), "number", f"{name}(NUMBER)", words, (1, 1)
    )


FUNCTIONS: dict[str, Function] = {
    "count": Function(
        "tests",
        lambda some, every: len(some),
        "number",
        "count(CARDS, CONDITION)",
        tr("the number of {cards}"),
    ),
    "has": Function(
        "tests",
        lambda some, every: bool(some),
        "truth",
        'has(CARDS, "TITLE")',
        tr("there is one of {cards}"),
    ),
    "all": Function(
        "tests",
        lambda some, every: len(some) == len(every),
        "truth",
        "all(CARDS, CONDITION)",
        tr("for all of {cards}, {condition}"),
        (2, 99),
    ),
    "only": Function(
        "tests",
        lambda some, every: tuple(some),
        None,
        "only(CARDS, CONDITION)",
        tr("{cards}"),
        (2, 99),
        about=tr("the cards that meet a condition"),
    ),
    "sum": Function("numbers", added, "number", "sum(CARDS, COLUMN)", tr("the total of {numbers}")),
    "max": Function(
        "numbers",
        lambda numbers: max(numbers, default=0),
        "number",
        "max(CARDS, COLUMN)",
        tr("the highest of {numbers}"),
    ),
    "min": Function(
        "numbers",
        lambda numbers: min(_some(numbers)),
        "number",
        "min(CARDS, COLUMN)",
        tr("the lowest of {numbers}"),
    ),
    "average": Function(
        "numbers",
        lambda n: bounded(Fraction(added(_some(n)), len(n))),
        "number",
        "average(CARDS, COLUMN)",
        tr("the average of {numbers}"),
    ),
    "different": Function(
        "key",
        lambda cards, keys, work: len(patterns.grouped(cards, keys)),
        "number",
        "different(CARDS, COLUMN)",
        tr("the number of kinds of {column} in {cards}"),
        (2, 2),
    ),
    "counts": Function(
        "key",
        _counts,
        "list",
        "counts(CARDS, COLUMN)",
        tr("the numbers of each {column} in {cards}"),
        (2, 2),
    ),
    "groups": Function(
        "key",
        lambda cards, keys, work: tuple(patterns.grouped(cards, keys).values()),
        "groups",
        "groups(CARDS, COLUMN)",
        tr("groups of one {column} in {cards}"),
        (2, 2),
    ),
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
    "pairs": Function(
        "key",
        patterns.pairs,
        "groups",
        "pairs(CARDS, COLUMN)",
        tr("pairs of one {column} in {cards}"),
        (2, 2),
    ),
    "runs": Function(
        "key",
        patterns.runs,
        "groups",
        "runs(CARDS, COLUMN, SHORTEST)",
        tr("runs of {number} or more by {column} in {cards}"),
        (2, 3),
    ),
    "straights": Function(
        "key",
        patterns.straights,
        "groups",
        "straights(CARDS, COLUMN, SHORTEST)",
        tr("separate runs of {number} or more by {column} in {cards}"),
        (2, 3),
        ties.within_each_number,
    ),
    "adding_to": Function(
        "key",
        patterns.adding_to,
        "groups",
        "adding_to(CARDS, COLUMN, TOTAL)",
        tr("sets in {cards} whose {column} adds up to {number}"),
        (3, 3),
    ),
    "connected": Function(
        "key",
        lambda cards, keys, work: patterns.connected(cards, keys),
        "groups",
        "connected(CARDS, COLUMN)",
        tr("connected groups of one {column} in {cards}"),
        (1, 2),
    ),
    "matched": Function(
        "key",
        patterns.matched,
        "groups",
        "matched(CARDS, CONDITION, CONDITION)",
        tr("cards in {cards} where {first_kind}, each with the next free one where {second_kind}"),
        (3, 3),
        ties.among_the_matched,
        fields=("cards", "first_kind", "second_kind"),
    ),
    "combinations": Function(
        "list",
        lambda cards, work, size: patterns.combinations(cards, size, work),
        "groups",
        "combinations(CARDS, HOW_MANY)",
        tr("sets of {number} from {cards}"),
        (2, 2),
    ),
    "rows": Function(
        "list",
        lambda cards, work: patterns.lines(cards, 1),
        "groups",
        "rows(CARDS)",
        tr("rows of {cards}"),
        (1, 1),
    ),
    "columns": Function(
        "list",
        lambda cards, work: patterns.lines(cards, 2),
        "groups",
        "columns(CARDS)",
        tr("columns of {cards}"),
        (1, 1),
    ),
    "neighbours": _near(
        "neighbours", tr("{cards} next to {card}"), lambda down, right: abs(down) + abs(right) == 1
    ),
    "around": _near(
        "around", tr("{cards} around {card}"), lambda down, right: max(abs(down), abs(right)) == 1
    ),
    "above": _near(
        "above", tr("{cards} just above {card}"), lambda down, right: (down, right) == (-1, 0)
    ),
    "below": _near(
        "below", tr("{cards} just below {card}"), lambda down, right: (down, right) == (1, 0)
    ),
    "left_of": _near(
        "left_of", tr("{cards} just left of {card}"), lambda down, right: (down, right) == (0, -1)
    ),
    "right_of": _near(
        "right_of", tr("{cards} just right of {card}"), lambda down, right: (down, right) == (0, 1)
    ),
    "before": _near(
        "before", tr("{cards} before {card}"), lambda down, right: (down, right) < (0, 0)
    ),
    "after": _near("after", tr("{cards} after {card}"), lambda down, right: (down, right) > (0, 0)),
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
    "blank": Function(
        "values",
        lambda value: value in ("", ()),
        "truth",
        "blank(card.COLUMN)",
        tr("{cell} is blank"),
        (1, 1),
        fields=("cell",),
    ),
    "abs": _of_number("abs", abs, tr("{number} without its sign")),
    "floor": _of_number("floor", math.floor, tr("{number}, rounded down")),
    "ceiling": _of_number("ceiling", math.ceil, tr("{number}, rounded up")),
    "round": _rounding("round", _nearest, tr("{number}, rounded")),
    "rounddown": _rounding("rounddown", math.floor, tr("{number}, rounded down")),
    "roundup": _rounding("roundup", math.ceil, tr("{number}, rounded up")),
    "range": Function(
        "values",
        _range,
        "list",
        "range(FIRST, LAST)",
        tr("the numbers from {first} to {last}"),
        (2, 2),
        fields=("first", "last"),
    ),
}

ALIASES = {
    **dict.fromkeys(("countif", "countifs", "counta", "len"), "count"),
    "any": "has",
    "filter": "only",
    "neighbors": "neighbours",
    "isblank": "blank",
    "int": "floor",
    "ceil": "ceiling",
    "trunc": "rounddown",
}
"""What spreadsheets and Python call the same functions."""
