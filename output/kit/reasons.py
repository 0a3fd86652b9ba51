"""Say why each card of a reprint is in it, by comparing it with the draft that it was printed from."""

from collections.abc import Callable, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple

from components.drafts.changes import FieldChange, field_changes
from components.model.game import Card
from components.model.source import Source
from components.problems import PnpError
from layout.cards.faces import Piece
from output.kit.build_record import PrintedCard
from output.kit.changed import differs, plays_alike
from output.kit.printed_cards import Cards, Printing
from rules.loading import read_game

Reason = Literal["new", "more", "look", "changed"]


class Reprinted(NamedTuple):
    id: str
    title: str
    copies: int
    reason: Reason
    revision: int
    fields: Sequence[FieldChange] = ()
    """Those that have changed, if the draft that it was printed from is still kept."""


def reasons(
    pieces: Sequence[Piece], before: Cards, printing: Printing, source: Source
) -> list[Reprinted]:
    """`pieces` are the reprint's, and `before` is the deck that they go into."""
    cards_of = cache(partial(_cards_of_draft, source))
    now = printing.cards(pieces)
    found = []
    for piece in pieces:
        card, old = now[piece.card.id], before.get(piece.card.id)
        reason = _reason(old, card)
        fields = []
        if old and old.draft not in (0, printing.draft) and reason != "more":
            fields = _changes(piece, cards_of, old.draft, printing)
        found.append(
            Reprinted(piece.card.id, card.title, card.copies, reason, card.revision, fields)
        )
    return found


def _reason(old: PrintedCard | None, card: PrintedCard) -> Reason:
    if old is None:
        return "new"
    if not differs(old, card):
        return "more"
    return "look" if plays_alike(old, card) else "changed"


def _changes(
    piece: Piece, cards_of: Callable[[int], dict[str, Card]], draft: int, printing: Printing
) -> list[FieldChange]:
    earlier = cards_of(draft).get(piece.continues or piece.card.id)
    return field_changes(earlier, piece.card, piece.deck, printing.lang) if earlier else []


def _cards_of_draft(source: Source, number: int) -> dict[str, Card]:
    try:
        game, _ = read_game(source._replace(draft=number))
    except PnpError:  # it has been pruned, and the reprint is right all the same
        return {}
    return {card.id: card for card in game.cards()}
