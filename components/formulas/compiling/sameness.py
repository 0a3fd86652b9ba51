"""Decide whether two sides' cards are told apart as copies, or by which card each is a copy of."""

from collections.abc import Callable
from functools import partial

from components.formulas.columns import Columns
from components.formulas.expressions import Expr
from components.formulas.held_in import ME, NOBODY
from components.formulas.values import NAME, FormulaError, Piece, Value
from components.language import Text


def identity(left: Expr, right: Expr, columns: Columns) -> Callable[[Value], Value] | None:
    """Return what to compare cards by, or None if they are compared as they are."""
    if not _are_cards(left, right):
        return None
    if not left.held_in.isdisjoint(right.held_in):
        disguised = any(hold in columns.wild for _, hold in left.held_in | right.held_in)
        return partial(_mapped, lambda card: card.itself) if disguised else None
    if left.decks.isdisjoint(right.decks):
        message = Text(
            "These cards are of different decks, so none is the same.",
            "デッキが違うので、同じカードはありません。",
        )
        fix = Text(
            "Compare a column, as in title = wanted.title.",
            "title = wanted.title のように列を比べてください。",
        )
        raise FormulaError(message, fix)
    columns.used.add(NAME)
    return partial(_mapped, lambda card: card.cells[NAME])


def refuse_ambiguous(left: Expr, right: Expr) -> None:
    """Among all the players' cards, one of a player's own could be meant as itself or as any copy."""
    owners = [{whose for whose, _ in side.held_in} - {NOBODY} for side in (left, right)]
    overlap = _are_cards(left, right) and not left.held_in.isdisjoint(right.held_in)
    if overlap and {ME} in owners and any(some > {ME} for some in owners):
        raise FormulaError(
            Text(
                "This could mean that very card, or any copy of it.",
                "そのカード自体か、同じ名前のどれかかが分かりません。",
            ),
            Text(
                "For any copy, write id = card.id. To leave that one out, write players.hand - card.",
                "どれでもよいなら id = card.id、その1枚を除くなら players.hand - card と書きます。",
            ),
        )


def _are_cards(*sides: Expr) -> bool:
    return all(side.kind in ("card", "cards", "groups") and side.held_in for side in sides)


def _mapped(key: Callable[[Piece], Value], value: Value) -> Value:
    if type(value) is tuple:
        return tuple([_mapped(key, item) for item in value])
    return key(value) if type(value) is Piece else value
