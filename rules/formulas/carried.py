"""What a card carries, and how it lies, as formulas read it: `card.eggs`, `card.turned`."""

from dataclasses import replace

from components.messages import tr
from rules.formulas.expressions import LIST_OF, Expr, Kind, Scope, combined
from rules.formulas.held_in import PlayersHold
from rules.formulas.values import CardCopy, Seat, Value, items, listed, wrong_kind

_KINDS: dict[str, Kind] = {kind: kind for kind in ("number", "truth", "card", "cards")}


def reading_of(field: str) -> str:
    """Return what a formula `reads` if it looks at this. The table of cards doesn't settle it."""
    return f"carried {field}"


def carried_by(owner: Expr, typed: str, scope: Scope) -> Expr | None:
    """Compile `card.eggs`, or of a list `birds.eggs`. Return None if the name is a plain column."""
    if owner.kind not in ("card", "cards", "") or not scope.columns.is_carried(typed):
        return None
    field = scope.columns.field(typed)
    carried, run = scope.columns.carried[field], owner.run

    def of_card(card: Value) -> Value:
        if type(card) is CardCopy:
            return card.cells[field]
        if card == "":  # no card is there, so nothing is on it
            return carried.nothing
        raise wrong_kind(card, tr("a card"))

    def of_one(seat: Seat) -> Value:
        return of_card(run(seat))

    def of_all(seat: Seat) -> Value:
        found: list[Value] = []
        for card in items(run(seat)):
            found += items(of_card(card))
        return listed(found, seat.work)

    kind = _KINDS.get(carried.kind, "")
    several = owner.kind == "cards"
    if several and kind != "cards":
        kind = LIST_OF.get(kind, "list")
    expr = combined("field", of_all if several else of_one, kind, [owner], field)
    expr = replace(expr, reads=expr.reads | {reading_of(field)}, words=carried.words)
    if not carried.decks:
        return expr
    held_in = frozenset(_beside(hold, field, carried.is_carrier) for hold in owner.held_in)
    return replace(expr, decks=carried.decks, held_in=held_in)


def _beside(place: PlayersHold, field: str, is_carrier: bool) -> PlayersHold:
    """Carried cards are a hold of their own, from which `carrier` leads back."""
    if not is_carrier:
        return place._replace(hold=(reading_of(field), place.hold))
    match place.hold:
        case (str(reading), hold) if reading.startswith(reading_of("")):
            return place._replace(hold=hold)
    return place
