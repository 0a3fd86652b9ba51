"""Tell the backs that players read from those that only hide a card."""

from components.art.picture_index import SUFFIXES
from components.model.game import Deck, PlainGame
from components.model.parts import LongText


def backs_differ(deck: Deck) -> bool:
    """Return whether the `back` field holds something of each card's own, such as an answer."""
    backs = [card.text("back").of("en").strip() for card in deck.cards if card.count]
    different = set(backs)
    if len(different) < 2:
        return False
    if any(back and not back.lower().endswith(SUFFIXES) for back in different):
        return True
    # A few pictures among many cards only say which pile a card goes in.
    pictures = different - {""}
    return len(pictures) > 1 and 2 * len(pictures) > len(backs)


def long_text_of(game: PlainGame, deck: Deck) -> LongText | None:
    """Return where a deck's long texts continue. Where players read its backs, that is a card."""
    asked = (game.source and game.source.long_text) or deck.entry.long_text
    is_read = deck.entry.two_sided or deck.has_second_face or deck.entry.kind == "standee"
    return "card" if asked == "back" and (is_read or backs_differ(deck)) else asked
