"""Share out colours among the kinds of card and the decks of a whole game."""

from collections.abc import Sequence
from colorsys import hls_to_rgb, rgb_to_hls
from functools import lru_cache
from zlib import crc32

from components.language import fold
from components.model.design.colors import from_rgb, to_rgb
from components.model.design.themes import Theme, themes_for
from components.model.game import Deck, PlainGame
from components.slots.content.side import coloring_part

NEUTRAL = Theme("#44506b", "")
_TURNS = (0, -12, 12, -32, 32, -58, 62)
"""In degrees round the colour wheel."""


@lru_cache(maxsize=256)
def _shades(color: str) -> list[str]:
    hue, lightness, saturation = rgb_to_hls(*to_rgb(color))
    turned = ((hue + turn / 360) % 1 for turn in _TURNS)
    return [from_rgb(*hls_to_rgb(each, lightness, saturation)) for each in turned]


def shade_of(color: str, seed: str, is_meaningful: bool) -> str:
    """Return a neighbouring hue for one card. It keeps closer to a colour that stands for a kind."""
    shades = _shades(color)[: 3 if is_meaningful else None]
    return shades[crc32(seed.encode(errors="replace")) % len(shades)]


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
