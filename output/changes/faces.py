"""Draw the few faces that a bulletin shows."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from components.model.game import Deck
from components.problems import InputError, has_error
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Face
from output.changes.columns import columns_of, paired
from output.changes.model import InDeck
from output.changes.sides import Side, without_scratch_path

Key = tuple[bool, str]
"""Whether a card is a player aid, and its id."""


def key_of(found: InDeck) -> Key:
    return found.is_aid, found.card.id


def drawn_faces(
    side: Side, wanted: Collection[Key], hiding_as: Side | None = None
) -> dict[Key, list[Face]]:
    """Return each card's front, followed by its back and any card that its text continues on.

    Whatever `hiding_as` no longer prints is left off, since it may have been printed by mistake.
    """
    game = side.game
    if hiding_as:
        decks = tuple(_without_hidden(deck, side, hiding_as) for deck in game.decks)
        game = replace(game, decks=decks)
    drawer = FaceDrawer(game, side.lang)
    cards = {card_id for is_aid, card_id in wanted if not is_aid}
    found = _by_card(drawer.pieces(only=cards), is_aid=False)
    if len(cards) < len(wanted):
        found |= _by_card(drawer.pieces_of(side.aids), is_aid=True)
    if has_error(drawer.problems):
        errors = [problem for problem in drawer.problems if problem.severity == "error"]
        raise InputError(*(map(without_scratch_path, errors) if side.draft else errors))
    return found


def _by_card(pieces: Iterable[Piece], is_aid: bool) -> dict[Key, list[Face]]:
    found: dict[Key, list[Face]] = {}
    for piece in pieces:
        faces = found.setdefault((is_aid, piece.continues or piece.card.id), [])
        faces.append(piece.front)
        if piece.back and not piece.continues and piece.back is not piece.front:
            faces.append(piece.back)
    return found


def _without_hidden(deck: Deck, side: Side, later: Side) -> Deck:
    own = columns_of(deck, side)
    namesakes = [other for other in later.game.decks if other.id == deck.id]
    blanks: dict[str, str] = {}
    for other in namesakes or later.game.decks:
        for old, new in paired(own, columns_of(other, later)):
            if old and new and old.is_printed and new.field in other.unprinted.values():
                blanks |= dict.fromkeys(deck.columns.get(old.label, (old.field,)), "")
    if not blanks:
        return deck
    cards = (
        card._replace(fields={**card.fields, **blanks}, rich=card.rich and {**card.rich, **blanks})
        for card in deck.cards
    )
    return replace(deck, cards=tuple(cards))
