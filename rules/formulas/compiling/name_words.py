"""Add what a sentence needs to know of a name, however the formula has reached it."""

from dataclasses import replace

from components.messages import tr
from rules.formulas.columns import Columns
from rules.formulas.expressions import Expr, Piece, Scope
from rules.formulas.held_in import keys_of


def with_its_words(name: Expr, scope: Scope) -> Expr:
    if name.op == "const" and name is scope.names.get("round"):
        return replace(name, called=tr("the round"))
    if name.op == "field" and name.data in scope.columns.carried:
        return replace(name, called=scope.columns.carried[name.data].label, piece="card")
    if name.op not in ("name", "theirs"):
        return name

    # `left.hand` and `me.hand` are spoken of as `hand` is.
    own = next((own for own in scope.names.values() if own.data is name.data), name)
    if name.op == "theirs" and name.kind == "truth":
        return replace(name, origin=own.origin)
    piece = _piece(name, scope.columns)
    is_as_it_was = (own.is_sole, piece) == (name.is_sole, name.piece)
    return name if is_as_it_was else replace(name, is_sole=own.is_sole, piece=piece)


def _piece(name: Expr, columns: Columns) -> Piece:
    if name.kind not in ("cards", "groups"):
        return "card"
    kinds = {deck.entry.kind for deck in columns.game.decks if deck.id in name.decks}
    if not kinds:  # neither a map of plain words nor the pieces between its cells have a deck
        holds = keys_of(name.held_in)
        if holds.intersection(columns.holds_that_carry("terrain")):
            return "space"
        return "piece" if holds else "card"
    return "card" if "card" in kinds else "piece"
