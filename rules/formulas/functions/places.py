"""Functions about where cards lie."""

from collections.abc import Callable

from components.language import Text
from components.messages import tr
from rules.formulas import patterns
from rules.formulas.functions.function import Function
from rules.formulas.patterns import Cards
from rules.formulas.values import (
    Value,
    Work,
)


def _near(name: str, words: Text, test: Callable[[int, int], bool]) -> Function:
    """`test` is asked how far down and to the right of the card another lies."""

    def near(cards: Cards, work: Work, card: Value) -> Cards:
        return patterns.near(cards, card, test)

    example = f"{name}(CARDS, card)"
    return Function("list", near, "cards", example, words, (2, 2), fields=("cards", "card"))


FUNCTIONS: dict[str, Function] = {
    "connected": Function(
        "key",
        lambda cards, keys, work: patterns.connected(cards, keys),
        "groups",
        "connected(CARDS, COLUMN)",
        tr("connected groups of one {column} in {cards}"),
        (1, 2),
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
}
