"""Functions of single values, most of them as a spreadsheet has them."""

import math
from collections.abc import Callable
from fractions import Fraction

from components import limits
from components.language import Text
from components.messages import tr
from components.numbers import Number
from rules.formulas.functions.function import Function
from rules.formulas.values import (
    Value,
    bounded,
    number,
    too_long,
    whole,
)


def _rounding(name: str, size_of: Callable[[Fraction], int], words: Text) -> Function:
    """Round a number's size and keep its sign, as a spreadsheet does."""

    def rounded(value: Value, digits: Value = 0) -> Number:
        scale = Fraction(10) ** max(min(whole(digits), 9), -9)
        size = size_of(abs(Fraction(number(value))) * scale) / scale
        return bounded(size if number(value) >= 0 else -size)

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
