"""Decide whether two sides' cards are told apart as copies, or by which card each is a copy of."""

from collections.abc import Callable

from components.formulas.columns import Columns
from components.formulas.expressions import Expr
from components.formulas.values import NAME, FormulaError, Piece, Value
from components.language import Text


def identity(left: Expr, right: Expr, columns: Columns) -> Callable[[Value], Value] | None:
    """Return what to compare cards by if they come from different holds, or else None."""
    cards = all(side.kind in ("card", "cards") and side.held_in for side in (left, right))
    if not cards or not left.held_in.isdisjoint(right.held_in):
        return None
    if left.decks.isdisjoint(right.decks):
        raise FormulaError(
            Text(
                "These cards are of different decks, so none is the same.",
                "デッキが違うので、同じカードはありません。",
            ),
            Text(
                "Compare a column, as in title = wanted.title.",
                "title = wanted.title のように列を比べてください。",
            ),
        )
    columns.used.add(NAME)
    return _name


def _name(value: Value) -> Value:
    if type(value) is tuple:
        return tuple(map(_name, value))
    return value.cells[NAME] if type(value) is Piece else value
