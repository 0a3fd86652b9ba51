"""Functions about where cards lie."""

from collections.abc import Callable
from functools import partial

from components.language import Text
from components.messages import tr
from rules.formulas.functions.function import Function
from rules.formulas.patterns import Cards
from rules.formulas.places import nearness, paths, regions
from rules.formulas.values import Value, Work, items


def _near(name: str, find: Callable[[Cards, Value], Cards], words: Text) -> Function:
    def near(cards: Cards, work: Work, card: Value) -> Cards:
        return find(cards, card)

    example = f"{name}(CARDS, card)"
    return Function("list", near, "cards", example, words, (2, 2), fields=("cards", "card"))


FUNCTIONS: dict[str, Function] = {
    "connected": Function(
        "key",
        lambda cards, keys, work: regions.connected(cards, keys),
        "groups",
        "connected(CARDS, COLUMN)",
        tr("connected groups of one {column} in {cards}"),
        (1, 2),
    ),
    "regions": Function(
        "list",
        regions.regions,
        "groups",
        'regions(CARDS, "EDGE")',
        tr("{edge} regions in {cards}"),
        (1, 2),
        fields=("cards", "edge"),
        shorter_words=tr("regions in {cards}"),
    ),
    "closed_regions": Function(
        "list",
        partial(regions.regions, closed=True),
        "groups",
        'closed_regions(CARDS, "EDGE")',
        tr("finished {edge} regions in {cards}"),
        (1, 2),
        fields=("cards", "edge"),
        shorter_words=tr("finished regions in {cards}"),
    ),
    "largest": Function(
        "list",
        lambda groups, work: max((len(items(group)) for group in groups), default=0),
        "number",
        "largest(GROUPS)",
        tr("the size of the largest of the {groups}"),
        (1, 1),
        fields=("groups",),
    ),
    "longest_path": Function(
        "list",
        paths.longest_path,
        "number",
        'longest_path(CARDS, "EDGE")',
        tr("the longest path in {cards} ({edge})"),
        (1, 2),
        fields=("cards", "edge"),
        shorter_words=tr("the longest path in {cards}"),
    ),
    "span": Function(
        "list",
        paths.span,
        "number",
        'span(CARDS, "EDGE")',
        tr("the length from end to end of {cards} ({edge})"),
        (1, 2),
        fields=("cards", "edge"),
        shorter_words=tr("the length from end to end of {cards}"),
    ),
    "empty_places": Function(
        "list",
        nearness.empty_places,
        "cards",
        "empty_places(CARDS)",
        tr("places not taken by {cards}"),
        (1, 1),
    ),
    "lines": Function(
        "list",
        nearness.lines,
        "groups",
        'lines(CARDS, "DIRECTION")',
        tr("straight lines in {cards} ({direction})"),
        (1, 2),
        fields=("cards", "direction"),
        shorter_words=tr("straight lines in {cards}"),
    ),
    "rows": Function(
        "list",
        lambda cards, work: nearness.rows(cards),
        "groups",
        "rows(CARDS)",
        tr("rows of {cards}"),
        (1, 1),
    ),
    "columns": Function(
        "list",
        lambda cards, work: nearness.columns(cards),
        "groups",
        "columns(CARDS)",
        tr("columns of {cards}"),
        (1, 1),
    ),
    "cells": Function(
        "list",
        lambda cards, work: nearness.cells(cards),
        "cards",
        "cells(CARDS)",
        tr("cells of {cards}"),
        (1, 1),
    ),
    "distance": Function(
        "values",
        nearness.distance,
        "number",
        "distance(card, it)",
        tr("the distance from {first} to {second}"),
        (2, 2),
        fields=("first", "second"),
    ),
    "neighbours": _near("neighbours", nearness.neighbours, tr("{cards} next to {card}")),
    "around": _near("around", nearness.around, tr("{cards} around {card}")),
    "under": _near("under", nearness.under, tr("{cards} in the same place as {card}")),
    "in_line": _near("in_line", nearness.in_line, tr("{cards} in line with {card}")),
    "above": _near("above", nearness.towards(0, -1), tr("{cards} just above {card}")),
    "below": _near("below", nearness.towards(0, 1), tr("{cards} just below {card}")),
    "left_of": _near("left_of", nearness.towards(-1, 0), tr("{cards} just left of {card}")),
    "right_of": _near("right_of", nearness.towards(1, 0), tr("{cards} just right of {card}")),
    "before": _near("before", nearness.before, tr("{cards} before {card}")),
    "after": _near("after", nearness.after, tr("{cards} after {card}")),
}
