"""Draw the few faces that a bulletin shows."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from components.language import fold
from components.model.game import Deck
from components.problems import stop_on_error
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Face
from output.changes.model import InDeck
from output.changes.sides import Side

Key = tuple[bool, str]
"""Whether a card is a player aid, and its id."""


def key_of(found: InDeck) -> Key:
    return found.is_aid, found.card.id


def is_hidden(heading: str, deck: Deck, hidden: Collection[str]) -> bool:
    """As in `--hide`, `Spells!Notes` is a column of that deck alone."""
    return fold(heading) in hidden or fold(f"{deck.id}!{heading}") in hidden


def drawn_faces(
    side: Side, wanted: Collection[Key], hidden: Collection[str]
) -> dict[Key, list[Face]]:
    """Return each card's front, followed by its back and any card that its text continues on.

    The columns with the `hidden` headings are left off. A draft may have printed them by mistake.
    """
    decks = tuple(_without_hidden(deck, hidden) for deck in side.game.decks)
    game = replace(side.game, decks=decks)
    drawer = FaceDrawer(game, side.lang)
    cards = {card_id for is_aid, card_id in wanted if not is_aid}
    found = _by_card(drawer.pieces(only=cards), is_aid=False)
    if len(cards) < len(wanted):
        found |= _by_card(drawer.pieces_of(side.aids), is_aid=True)
    stop_on_error(drawer.problems)
    return found


def _by_card(pieces: Iterable[Piece], is_aid: bool) -> dict[Key, list[Face]]:
    found: dict[Key, list[Face]] = {}
    for piece in pieces:
        faces = found.setdefault((is_aid, piece.continues or piece.card.id), [])
        faces.append(piece.front)
        if piece.back and not piece.continues and piece.back is not piece.front:
            faces.append(piece.back)
    return found


def _without_hidden(deck: Deck, hidden: Collection[str]) -> Deck:
    blanks: dict[str, str] = {}
    for heading, fields in deck.columns.items():
        if is_hidden(heading, deck, hidden):
            blanks |= dict.fromkeys(fields, "")
    if not blanks:
        return deck
    cards = (
        card._replace(fields={**card.fields, **blanks}, rich=card.rich and {**card.rich, **blanks})
        for card in deck.cards
    )
    return replace(deck, cards=tuple(cards))
