"""Summarise a deck's cards, so that a template can leave room for the longest of each field."""

import math
from collections.abc import Sequence

from components.default_templates.areas import Area
from components.language import LANGS, Lang
from components.model.design.notation.deck import as_printed
from components.model.game import Card, Deck
from components.shapes.regions import largest_rectangle
from components.shapes.scan_patterns import TILE

MM_PER_POINT = 25.4 / 72
DECK_NAME = "deck.name"
INK, NEUTRAL, PAPER = "#22262E", "#44506B", "#EEF1F6"


def ems(text: str) -> float:
    """Estimate a line's width in ems, erring on the wide side, without opening a font."""
    narrow = len(text.encode("ascii", "ignore"))
    return narrow * 0.62 + len(text) - narrow


class DeckSummary:
    def __init__(self, deck: Deck, languages: Sequence[Lang], scan_marks: bool = False) -> None:
        """Count the texts in English, Japanese and `languages`. Others don't affect the layout."""
        self.deck = deck = as_printed(deck)
        self._corner = deck.entry.safe + TILE + 1.2 if scan_marks else 0
        """How far the scan marks reach in from the top left and the bottom right."""
        self.languages = {*LANGS, *languages}
        self._fields = {name for card in deck.cards for name in card.fields}
        self._cards = [card for card in deck.cards if card.count]
        self._texts: dict[tuple[str, str], set[str]] = {}
        self.safe = Area(0, 0, *deck.size).inset(deck.entry.safe)
        if not deck.die.is_plain:
            inner = deck.die.around((0, 0, *deck.size), -deck.entry.safe - 0.1)
            self.safe = Area(*largest_rectangle(inner))
        self.color = f"{{color.color|{NEUTRAL}}}" if self.has("color") else NEUTRAL

    def beside_marks(self, row: Area) -> Area:
        """Narrow a row where a scan mark lies at its end."""
        (width, height), left, right = self.deck.size, row.x, row.x + row.width
        left = max(left, self._corner) if row.y < self._corner - 0.7 else left
        low = row.y + row.height > height - self._corner + 0.7
        right = min(right, width - self._corner) if low else right
        return row._replace(x=left, width=right - left) if self._corner else row

    def between_marks(self, area: Area) -> Area:
        """Shorten an area so that it lies below one scan mark and above the other."""
        top = max(area.y, self._corner - 0.4)
        bottom = min(area.y + area.height, self.deck.size[1] - self._corner + 0.4)
        return area._replace(y=top, height=max(bottom - top, 0)) if self._corner else area

    def has(self, *names: str) -> list[str]:
        """Return those of `names` that are fields of the deck."""
        return [name for name in names if name in self._fields]

    def any_without(self, names: list[str]) -> bool:
        return any(not any(_filled(card, name) for name in names) for card in self._cards)

    def texts(self, name: str, beside: str = "") -> set[str]:
        """Return each text of a field in each language, from the cards that also have `beside`."""
        if (name, beside) not in self._texts:
            self._texts[name, beside] = self._gathered(name, beside)
        return self._texts[name, beside]

    def _gathered(self, name: str, beside: str) -> set[str]:
        cards = (card for card in self._cards if not beside or _filled(card, beside))
        values = {card.fields.get(name, "") for card in cards}
        values = {self.deck.name} if name == DECK_NAME else values
        sides = (v if isinstance(v, str) else v.of(lang) for v in values for lang in self.languages)
        return set(sides) - {""}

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
