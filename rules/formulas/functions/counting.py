"""Functions that count, test and add up the items of a list."""

from collections.abc import Sequence
from fractions import Fraction

from components.messages import tr
from components.numbers import Number
from rules.formulas.functions.function import Function
from rules.formulas.values import (
    FormulaError,
    bounded,
)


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
}
