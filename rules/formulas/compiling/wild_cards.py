"""Work out whose own cells don't count, since a wild step replaces them."""

from collections.abc import Sequence

from rules.formulas.columns import Columns
from rules.formulas.compiling.candidates import EVERYWHERE, candidates, passes
from rules.formulas.expressions import Expr

_SAYS_WILD = ("wild", "joker", "any", "all", "rainbow", "*", "ワイルド", "ジョーカー", "虹")


def note_wild(
    step: object, cards: Expr, test: Expr, fields: Sequence[str], always: bool, columns: Columns
) -> None:
    """A joker's own value never counts. A real one, as when green is wild, counts outside `step`.

    A value is taken as real if the test picks cards by it, and it is no word for "wild".
    """
    parts = test.args if test.op == "and" else (test,)
    tested = {part.data for part in test.parts() if part.op == "field"}
    columns.wild[step], jokers = set(), columns.wild.setdefault(EVERYWHERE, set())
    for card in candidates(cards, columns):
        answers = {passes(part, card, columns) for part in parts}
        if True not in answers or False in answers:
            continue
        for field in fields or [""]:
            if field not in tested or columns.cells(card)[field] in _SAYS_WILD:
                jokers.add((card.id, field))
            elif always and None not in answers:
                columns.wild[step].add((card.id, field))
