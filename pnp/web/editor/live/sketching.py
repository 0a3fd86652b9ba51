"""Draw one card at once, before the check of the whole game gets to it."""

from components.model.game import Card
from layout.cards.faces import FaceDrawer, Piece


class Sketcher:
    """After an edit of cells, it draws with the templates as they were compiled before.

    Compiling reads every card of the deck, which takes longer than drawing one. It can change how
    a card looks, as by adding a colour. The check finds that a moment later.
    """

    def __init__(self) -> None:
        self._current: FaceDrawer | None = None
        self._earlier: FaceDrawer | None = None

    def follow(self, drawer: FaceDrawer, only_cards_changed: bool) -> None:
        """Take the drawer of a new reading."""
        last = self._earlier or self._current
        is_alike = last and only_cards_changed and _readings(last) == _readings(drawer)
        self._current, self._earlier = drawer, last if is_alike else None

    def catch_up(self) -> None:
        self._earlier = None

    def draw(self, card: Card) -> tuple[Piece | None, bool]:
        """Return the card's piece, and whether drawing it gave no error."""
        piece, is_sound = None, False
        for drawer in filter(None, (self._earlier, self._current)):
            known = len(drawer.problems)
            piece, is_sound = drawer.alone(card)
            del drawer.problems[known:]
            if is_sound:
                break
        return piece, is_sound


def _readings(drawer: FaceDrawer) -> list[object]:
    return [(deck.entry, deck.parts, deck.columns) for deck in drawer.game.decks]
