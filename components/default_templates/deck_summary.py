"""Summarise a deck's cards, so that a template can leave room for the longest of each field."""

import math
from collections.abc import Iterator, Sequence

from components.default_templates.areas import Area
from components.language import LANGS, Lang
from components.model.game import Card, Deck
from components.shapes.regions import largest_rectangle

MM_PER_POINT = 25.4 / 72
INK, NEUTRAL, PAPER = "#22262E", "#44506B", "#EEF1F6"


def ems(text: str) -> float:
    """Estimate a line's width in ems, erring on the wide side, without opening a font."""
    narrow = len(text.encode("ascii", "ignore"))
    return narrow * 0.62 + len(text) - narrow


class DeckSummary:
    def __init__(self, deck: Deck, languages: Sequence[Lang]) -> None:
        """Count the texts in English, Japanese and `languages`. Others don't affect the layout."""
        self.deck = deck
        self.languages = {*LANGS, *languages}
        self._fields = {name for card in deck.cards for name in card.fields}
        self._cards = [card for card in deck.cards if card.count]
        self.safe = Area(0, 0, *deck.size).inset(deck.entry.safe)
        if not deck.die.is_plain:
            inner = deck.die.around((0, 0, *deck.size), -deck.entry.safe - 0.1)
            self.safe = Area(*largest_rectangle(inner))
        self.color = f"{{color.color|{NEUTRAL}}}" if self.has("color") else NEUTRAL

    def has(self, *names: str) -> list[str]:
        """Return those of `names` that are fields of the deck."""
        return [name for name in names if name in self._fields]

    def any_without(self, names: list[str]) -> bool:
        return any(not any(_filled(card, name) for name in names) for card in self._cards)

    def texts(self, name: str, beside: str = "") -> Iterator[str]:
        """Yield each text of a field in each language, from the cards that also have `beside`."""
        cards = (card for card in self._cards if not beside or _filled(card, beside))
        values = {card.fields.get(name, "") for card in cards}
        sides = (v if isinstance(v, str) else v.of(lang) for v in values for lang in self.languages)
        return filter(None, set(sides))

    def widest(self, name: str) -> float:
        return max(map(ems, self.texts(name)), default=0)

    def height(self, name: str, width: float, size: float, beside: str = "") -> float:
        """Estimate the height in millimetres that the longest text of a field needs."""
        em = size * MM_PER_POINT
        room = max(width / em - 1.5, 1)  # lines break early, between words
        lines = (
            sum(math.ceil(ems(line) / room) or 1 for line in text.split("\n"))
            for text in self.texts(name, beside)
        )
        return max(lines, default=1) * em * 1.35

    @property
    def fit(self) -> str:
        """The images' `fit`: cropped to fill if all are photographs (JPEGs), else shown whole."""
        photos = [name.lower().endswith((".jpg", ".jpeg")) for name in self.texts("image")]
        return "fill" if photos and all(photos) else "fit"


def _filled(card: Card, name: str) -> bool:
    return any(card.text(name))
