"""Decide whether two sides' cards are told apart as copies, or by which card each is a copy of."""

from collections.abc import Callable
from functools import partial

from components.messages import tr
from rules.formulas.columns import Columns
from rules.formulas.expressions import Expr
from rules.formulas.held_in import NOBODY
from rules.formulas.values import NAME, CardCopy, FormulaError, Value


def identity(
    left: Expr, right: Expr, columns: Columns, itself: bool
) -> Callable[[Value], Value] | None:
    """Return what to compare cards by, or None if they are compared as they are.

    With `itself`, as in `it != card` and `hand - card`, a loop's card is never another copy.
    """
    if not _are_cards(left, right):
        return None
    if itself or _may_meet(left, right):
        disguised = any(hold in columns.wild for _, hold in left.held_in | right.held_in)
        return partial(_mapped, lambda card: card.itself) if disguised else None
    if left.decks.isdisjoint(right.decks):
        message = tr("These cards are of different decks, so none is the same.")
        fix = tr("Compare a column, as in title = wanted.title.")
        raise FormulaError(message, fix)
    columns.used.add(NAME)
    return partial(_mapped, lambda card: card.cells[NAME])


def _may_meet(left: Expr, right: Expr) -> bool:
    """Return whether both sides can have the same copy. Two players' single cards go by name."""
    singles = all(side.kind == "card" and side.op in ("name", "theirs") for side in (left, right))
    return not (
        left.held_in.isdisjoint(right.held_in) or (singles and "theirs" in (left.op, right.op))
    )


def refuse_ambiguous(left: Expr, right: Expr) -> None:
    """Among several players' cards, one player's could be meant as itself or as any copy."""
    first = {whose for whose, _ in left.held_in if whose != NOBODY}
    second = {whose for whose, _ in right.held_in if whose != NOBODY}
    if _are_cards(left, right) and _may_meet(left, right) and first and second and first != second:
        raise FormulaError(
            tr("This could mean that very card, or any copy of it."),
            tr("For any copy, compare their ids, as in id = card.id."),
        )


def _are_cards(*sides: Expr) -> bool:
    return all(side.kind in ("card", "cards", "groups") and side.held_in for side in sides)


def _mapped(key: Callable[[CardCopy], Value], value: Value) -> Value:
    if type(value) is tuple:
        return tuple([_mapped(key, item) for item in value])
    return key(value) if type(value) is CardCopy else value
