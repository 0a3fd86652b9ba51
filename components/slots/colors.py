"""Share out colours among the kinds of card and the decks of a whole game."""

from collections.abc import Sequence

from components.language import fold
from components.model.design.themes import Theme, themes_for
from components.model.game import Deck, PlainGame
from components.slots.content.side import coloring_part

NEUTRAL = Theme("#44506b", "")


class GameColors:
    """One kind has one colour in every deck, and no two kinds or decks have the same."""

    def __init__(self, game: PlainGame, palette: Sequence[str]) -> None:
        self._game, self._palette = game, palette
        self._given: dict[str, Theme] = {}
        parts = [(deck, coloring_part(deck)) for deck in game.decks]
        # Cells that name colours come first, so that no other kind is given one of those.
        for deck, part in sorted(parts, key=lambda each: not each[1] or each[1].field != "color"):
            if part:
                self.of_kinds(deck, part.field)
            else:
                self.of_deck(deck)
        for deck in game.decks:
            self.of_deck(deck)

    def of_kinds(self, deck: Deck, field: str) -> dict[str, Theme]:
        """Return the colour and the sign of each value of a field, by its folded form."""
        cells = dict.fromkeys(card.fields.get(field, "") for card in deck.cards)
        words = [cell if isinstance(cell, str) else cell.of("en") for cell in cells]
        declared = self._game.sets.get(field, {})
        self._given = themes_for(words, declared, field == "color", self._palette, self._given)
        return self._given

    def of_deck(self, deck: Deck) -> str:
        if len(self._game.decks) == 1 and self._palette:  # so that its file's name doesn't matter
            return self._palette[0]
        name = deck.name.of("en").strip() or deck.id
        self._given = themes_for([name], {}, False, self._palette, self._given)
        return self._given.get(fold(name), NEUTRAL).color
