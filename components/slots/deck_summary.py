"""Summarise a deck's cells, for the decisions that hold for all of its cards."""

from collections.abc import Sequence
from functools import cached_property

from components.language import LANGS, Lang, fold
from components.model.design.notation.deck import as_printed
from components.model.game import Card, Deck
from components.model.parts import Part
from components.tables.contents import length
from components.tables.truth_values import ticked

DECK_NAME = "deck.name"


class DeckSummary:
    def __init__(self, deck: Deck, languages: Sequence[Lang] = ()) -> None:
        """Count the texts in English, Japanese and `languages`. Others decide nothing."""
        self.deck = deck
        self._languages = {*LANGS, *languages}
        self._texts: dict[str, set[str]] = {}

    @cached_property
    def cards(self) -> list[Card]:
        """The cards that are printed, with their cells in pnp's markup."""
        # Rewriting the main text is slow, and its exact length decides little.
        texts = [part.field for part in self.deck.parts if part.role == "text" and not part.label]
        return [card for card in as_printed(self.deck, texts).cards if card.count]

    def texts(self, name: str) -> set[str]:
        """Return each text of a field, in each language."""
        if name not in self._texts:
            values = {card.fields.get(name, "") for card in self.cards}
            texts = {value for value in values if isinstance(value, str)}
            for value in {self.deck.name} if name == DECK_NAME else values - texts:
                assert not isinstance(value, str)
                texts.update(value.of(lang) for lang in self._languages)
            self._texts[name] = texts - {""}
        return self._texts[name]

    def longest(self, part: Part) -> int:
        """Return the length of its longest cell, where a wide character counts as two."""
        texts = self.texts(part.field)
        return max(map(length, map(ticked, texts) if part.truths else texts), default=0)

    def usual(self, part: Part) -> int:
        """Return the median length of its different cells."""
        lengths = sorted(map(length, self.texts(part.field))) or [0]
        return lengths[len(lengths) // 2]

    def share(self, *parts: Part) -> float:
        """Return the share of the cards that have any of these parts."""
        without = self.cards
        for part in parts:
            without = [card for card in without if not self.shown(card, part)]
        return (len(self.cards) - len(without)) / (len(self.cards) or 1)

    def shown(self, card: Card, part: Part) -> str:
        value = card.fields.get(part.field, "")
        if not isinstance(value, str):
            value = max((value.of(lang) for lang in self._languages), key=length)
        return "" if part.blanks and fold(value) in map(fold, part.blanks) else value
