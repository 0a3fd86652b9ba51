"""Find the ranks and suits that a game's melds can have, which its jokers can stand for."""

from collections import defaultdict

from components.model.game import Card
from rules.formulas.columns import Columns
from rules.formulas.compiling.candidates import candidates, passes
from rules.formulas.expressions import Expr
from rules.formulas.values import Value, items
from rules.steps.meld_hand import rank_in


def ranks_and_suits(
    cards: Expr, jokers: Expr | None, rank: str, suit: str, columns: Columns
) -> tuple[frozenset[int], tuple[Value, ...]]:
    """A joker's own rank, such as 0, is none. But where the 2s of every suit are wild, 2 is one."""
    ranks, suits = set[int](), dict[Value, None]()
    of_jokers: defaultdict[int, set[Value]] = defaultdict(set)
    for card in candidates(cards, columns):
        cells = columns.cells(card)
        own_suits = items(cells[suit]) if suit else (None,)
        if jokers and _always_passes(jokers.args[1], card, columns):
            if type(cells[rank]) is int:
                of_jokers[cells[rank]].update(own_suits)
        elif (number := rank_in(cells[rank])) is not None:
            ranks.add(number)
            suits |= dict.fromkeys(own_suits)
    for number, seen in of_jokers.items():
        fills_a_gap = {number - 1, number + 1} <= ranks
        if fills_a_gap or (len(suits) > 1 and seen >= suits.keys()):
            ranks.add(number)
    return frozenset(ranks), tuple(suits)


def _always_passes(test: Expr, card: Card, columns: Columns) -> bool:
    return any(passes(part, card, columns) for part in (test.args if test.op == "or" else [test]))
