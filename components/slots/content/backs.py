"""Tell the backs that players read from those that only hide a card."""

from components.art.picture_index import SUFFIXES
from components.model.game import Deck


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
