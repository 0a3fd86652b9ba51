"""Functions that sort cards into groups: kinds, pairs, runs and sums."""

from collections.abc import Sequence

from components.messages import tr
from rules.formulas import patterns, ties
from rules.formulas.functions.function import Function
from rules.formulas.patterns import Cards
from rules.formulas.values import (
    Value,
    Work,
)


def _counts(cards: Cards, keys: Sequence[Value], work: Work, values: Cards) -> tuple[int, ...]:
    groups = patterns.grouped(cards, keys)
    return tuple(len(groups.get(value, ())) for value in values)


FUNCTIONS: dict[str, Function] = {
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
}
