"""The functions that a formula can call, each with the words that describe it."""

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from typing import Literal, NamedTuple

from components import limits
from components.language import Text, same
from components.messages import tr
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


class Function(NamedTuple):
    form: Form
    apply: Callable[..., Value]
    kind: Kind | None
    """What it gives, or None for the same kind of list that it takes."""
    example: str
    """How it is called. It has no numbers, which a designer might copy for their own."""
    words: Text
    """A description, in which {0}, {1} and {2} stand for the arguments."""
    arguments: tuple[int, int] = (1, 99)
    find_ties: Callable[..., ties.Ties] | None = None
    """Gives the ties that it settles by order. It takes the list; for `key`, all but the work."""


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
            tr(
                "An empty list has no lowest number or average.",
                ja="空のリストには最小値も平均もありません。",
            ),
            tr(
                "Write: min(…) if has(CARDS) else 0.",
                ja="「min(…) if has(カード) else 0」のように書いてください。",
            ),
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


def _near(name: str, en: str, ja: str, test: Callable[[int, int], bool]) -> Function:
    words = Text(f"{{0}} {en} {{1}}", f"{{0}}のうち{{1}}の{ja}のカード")
    return Function(
        "list",
        lambda cards, work, card: patterns.near(cards, card, test),
        "cards",
        f"{name}(CARDS, card)",
        words,
        (2, 2),
    )


def _rounding(name: str, size_of: Callable[[Fraction], int], en: str, ja: str) -> Function:
    """Round a number's size and keep its sign, as a spreadsheet does."""

    def rounded(value: Value, digits: Value = 0) -> Number:
        scale = Fraction(10) ** max(min(whole(digits), 9), -9)
        size = size_of(abs(Fraction(number(value))) * scale) / scale
        return bounded(size if value >= 0 else -size)

    return Function("values", rounded, "number", f"{name}(NUMBER, DIGITS)", Text(en, ja), (1, 2))


def _nearest(size: Fraction) -> int:
    return math.floor(size + Fraction(1, 2))


def _range(first: Value, last: Value) -> tuple[int, ...]:
    if whole(last) - whole(first) >= limits.HELD_CARDS:
        raise too_long()
    return tuple(range(whole(first), whole(last) + 1))


def _of_number(name: str, apply: Callable[[Number], Value], en: str, ja: str) -> Function:
    return Function(
        "values",
        lambda value: apply(number(value)),
        "number",
        f"{name}(NUMBER)",
        Text(en, ja),
        (1, 1),
    )


FUNCTIONS: dict[str, Function] = {
    "count": Function(
        "tests",
        lambda some, every: len(some),
        "number",
        "count(CARDS, CONDITION)",
        tr("the number of {0}", ja="{0}の数"),
    ),
    "has": Function(
        "tests",
        lambda some, every: bool(some),
        "truth",
        'has(CARDS, "TITLE")',
        tr("there is one of {0}", ja="{0}がある"),
    ),
    "all": Function(
        "tests",
        lambda some, every: len(some) == len(every),
        "truth",
        "all(CARDS, CONDITION)",
        tr("for all of {0}, {1}", ja="{0}のすべてで{1}"),
        (2, 99),
    ),
    "only": Function(
        "tests",
        lambda some, every: tuple(some),
        None,
        "only(CARDS, CONDITION)",
        same("{0}"),
        (2, 99),
    ),
    "sum": Function(
        "numbers", added, "number", "sum(CARDS, COLUMN)", tr("the total of {0}", ja="{0}の合計")
    ),
    "max": Function(
        "numbers",
        lambda numbers: max(numbers, default=0),
        "number",
        "max(CARDS, COLUMN)",
        tr("the highest of {0}", ja="{0}の最大"),
    ),
    "min": Function(
        "numbers",
        lambda numbers: min(_some(numbers)),
        "number",
        "min(CARDS, COLUMN)",
        tr("the lowest of {0}", ja="{0}の最小"),
    ),
    "average": Function(
        "numbers",
        lambda n: bounded(Fraction(added(_some(n)), len(n))),
        "number",
        "average(CARDS, COLUMN)",
        tr("the average of {0}", ja="{0}の平均"),
    ),
    "different": Function(
        "key",
        lambda cards, keys, work: len(patterns.grouped(cards, keys)),
        "number",
        "different(CARDS, COLUMN)",
        tr("the number of kinds of {1} in {0}", ja="{0}の{1}の種類数"),
        (2, 2),
    ),
    "counts": Function(
        "key",
        lambda cards, keys, work, kinds: tuple(
            len(found.get(kind, ())) for found in [patterns.grouped(cards, keys)] for kind in kinds
        ),
        "list",
        "counts(CARDS, COLUMN)",
        tr("the numbers of each {1} in {0}", ja="{0}の{1}ごとの枚数"),
        (2, 2),
    ),
    "groups": Function(
        "key",
        lambda cards, keys, work: tuple(patterns.grouped(cards, keys).values()),
        "groups",
        "groups(CARDS, COLUMN)",
        tr("groups of one {1} in {0}", ja="{0}の{1}ごとの組"),
        (2, 2),
    ),
    "highest": Function(
        "key",
        _ranked(True),
        None,
        "highest(CARDS, COLUMN, HOW_MANY)",
        tr("the {2} of {0} with the highest {1}", ja="{0}のうち{1}が大きい{2}枚"),
        (2, 3),
        partial(ties.at_the_cut, highest=True),
    ),
    "lowest": Function(
        "key",
        _ranked(False),
        None,
        "lowest(CARDS, COLUMN, HOW_MANY)",
        tr("the {2} of {0} with the lowest {1}", ja="{0}のうち{1}が小さい{2}枚"),
        (2, 3),
        partial(ties.at_the_cut, highest=False),
    ),
    "pairs": Function(
        "key",
        patterns.pairs,
        "groups",
        "pairs(CARDS, COLUMN)",
        tr("pairs of one {1} in {0}", ja="{0}で{1}が同じ2枚の組"),
        (2, 2),
    ),
    "runs": Function(
        "key",
        patterns.runs,
        "groups",
        "runs(CARDS, COLUMN, SHORTEST)",
        tr("runs of {2} or more by {1} in {0}", ja="{0}で{1}が{2}枚以上続く並び"),
        (2, 3),
    ),
    "straights": Function(
        "key",
        patterns.straights,
        "groups",
        "straights(CARDS, COLUMN, SHORTEST)",
        tr("separate runs of {2} or more by {1} in {0}", ja="{0}で{1}が{2}枚以上続く別々の並び"),
        (2, 3),
        ties.within_each_number,
    ),
    "adding_to": Function(
        "key",
        patterns.adding_to,
        "groups",
        "adding_to(CARDS, COLUMN, TOTAL)",
        tr("sets in {0} whose {1} adds up to {2}", ja="{0}で{1}の合計が{2}になる組"),
        (3, 3),
    ),
    "connected": Function(
        "key",
        lambda cards, keys, work: patterns.connected(cards, keys),
        "groups",
        "connected(CARDS, COLUMN)",
        tr("connected groups of one {1} in {0}", ja="{0}で{1}が同じつながった組"),
        (1, 2),
    ),
    "matched": Function(
        "key",
        patterns.matched,
        "groups",
        "matched(CARDS, CONDITION, CONDITION)",
        tr(
            "cards in {0} where {1}, each with the next free one where {2}",
            ja="{0}で「{1}」のカードと、その次の「{2}」のカードの組",
        ),
        (3, 3),
        ties.among_the_matched,
    ),
    "combinations": Function(
        "list",
        lambda cards, work, size: patterns.combinations(cards, size, work),
        "groups",
        "combinations(CARDS, HOW_MANY)",
        tr("sets of {1} from {0}", ja="{0}から{1}枚を選ぶ組"),
        (2, 2),
    ),
    "rows": Function(
        "list",
        lambda cards, work: patterns.lines(cards, 1),
        "groups",
        "rows(CARDS)",
        tr("rows of {0}", ja="{0}の行"),
        (1, 1),
    ),
    "columns": Function(
        "list",
        lambda cards, work: patterns.lines(cards, 2),
        "groups",
        "columns(CARDS)",
        tr("columns of {0}", ja="{0}の列"),
        (1, 1),
    ),
    "neighbours": _near(
        "neighbours", "next to", "隣", lambda down, right: abs(down) + abs(right) == 1
    ),
    "around": _near(
        "around", "around", "周囲", lambda down, right: max(abs(down), abs(right)) == 1
    ),
    "above": _near("above", "just above", "すぐ上", lambda down, right: (down, right) == (-1, 0)),
    "below": _near("below", "just below", "すぐ下", lambda down, right: (down, right) == (1, 0)),
    "left_of": _near(
        "left_of", "just left of", "すぐ左", lambda down, right: (down, right) == (0, -1)
    ),
    "right_of": _near(
        "right_of", "just right of", "すぐ右", lambda down, right: (down, right) == (0, 1)
    ),
    "before": _near("before", "before", "前", lambda down, right: (down, right) < (0, 0)),
    "after": _near("after", "after", "後", lambda down, right: (down, right) > (0, 0)),
    "first": Function(
        "list",
        lambda cards, work: cards[0] if cards else BLANK,
        "",
        "first(LIST)",
        tr("the first of {0}", ja="{0}の最初"),
        (1, 1),
        ties.at_the_front,
    ),
    "last": Function(
        "list",
        lambda cards, work: cards[-1] if cards else BLANK,
        "",
        "last(LIST)",
        tr("the last of {0}", ja="{0}の最後"),
        (1, 1),
        ties.at_the_back,
    ),
    "lookup": Function(
        "values",
        look_up,
        "",
        "lookup(N, [FIRST, SECOND, THIRD])",
        tr("{0}, by the table {1}", ja="{0}に応じた表 {1} の値"),
        (2, 2),
        ties.throughout,
    ),
    "blank": Function(
        "values",
        lambda value: value in ("", ()),
        "truth",
        "blank(card.COLUMN)",
        tr("{0} is blank", ja="{0}が空欄"),
        (1, 1),
    ),
    "abs": _of_number("abs", abs, "{0} without its sign", "{0}の絶対値"),
    "floor": _of_number("floor", math.floor, "{0}, rounded down", "{0}の切り捨て"),
    "ceiling": _of_number("ceiling", math.ceil, "{0}, rounded up", "{0}の切り上げ"),
    "round": _rounding("round", _nearest, "{0}, rounded", "{0}の四捨五入"),
    "rounddown": _rounding("rounddown", math.floor, "{0}, rounded down", "{0}の切り捨て"),
    "roundup": _rounding("roundup", math.ceil, "{0}, rounded up", "{0}の切り上げ"),
    "range": Function(
        "values",
        _range,
        "list",
        "range(FIRST, LAST)",
        tr("the numbers from {0} to {1}", ja="{0}から{1}までの数"),
        (2, 2),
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
