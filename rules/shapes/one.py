"""One card, one entry of a set, or one of a list of words: `a`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import Field

from components.language import Text, same
from components.messages import tr
from components.model.validation import Invalid
from components.numbers import parse_number
from rules.formulas.expressions import Kind
from rules.formulas.values import BLANK, Value, Word
from rules.holds import Copies, Item
from rules.model.blanks import Blank, Offer
from rules.model.fields import Options
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import MISPLACED_KEY, Declarable, HoldKeys, Things
from rules.shapes.items import CARD_POOL, FEW, ItemMaker, as_noun, vocabulary, word_items
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING


class OneKeys(HoldKeys):
    one_of: Annotated[Options | None, Blank("one of", tr("The options"))] = Field(
        None, description="One card of a deck, one entry of a set, or one of a list of words."
    )


@dataclass(frozen=True, eq=False)
class One(Declarable[OneKeys]):
    Keys = OneKeys
    chosen_by = ("one_of",)
    offers = (Offer(tr("{label}: one of {one_of}"), tr("A secret goal, a character or a season.")),)
    is_single = True

    @classmethod
    def check(cls, entry: OneKeys) -> None:
        if entry.role and not entry.one_of:
            raise Invalid(MISPLACED_KEY)

    @classmethod
    def declared(cls, key: str, label: Text, entry: OneKeys, items: ItemMaker) -> Self:
        decks: frozenset[str] = frozenset()
        words = _words(entry, items)
        if words is not None:
            choices = word_items(words, entry.limit)
            hint = tr("one of these")
        else:
            decks = items.decks([str(entry.one_of)], others=items.game.sets)
            choices = items.cards(decks, entry.supply)
            hint = tr("its id or title")
        return cls(
            key,
            label,
            hint,
            choices,
            noun=as_noun(label),
            required=not entry.optional,
            decks=decks,
            pool=CARD_POOL if decks else "",
            listed=len(choices) <= FEW,
            unknown="unknown-card" if decks else "unknown-value",
        )

    @property
    def capacity(self) -> tuple[int, int]:
        return 1, 1

    # In a tableau.

    def read(self, node: Node) -> str | None:
        names = vocabulary(self, node.renames)
        if not self.required and names.is_blank(node.data, NOTHING):
            return None
        return node.one(names)

    def show(self, value: Any) -> Text:
        return self.by_key[str(value)].name

    def copies(self, value: Any) -> Iterator[Copies]:
        if value:
            yield value, 1, ()

    def value_of(self, keys: Sequence[str]) -> str | None:
        return keys[-1] if keys else None

    # In formulas.

    @property
    def kind(self) -> Kind:
        return "card" if self.decks else ""

    def words(self) -> dict[str, Value] | None:
        if self.decks:
            return None
        words = {}
        for item in self.items:
            for name in (*item.name, item.key):
                words[str(Word(name))] = _as_word(item)
        if not self.required:
            words[""] = BLANK
        return words

    def seen(self, value: Any, dealer: Dealer) -> Value:
        if not value:
            return BLANK
        return dealer.card(value) if self.decks else _as_word(self.by_key[value])

    def things_seen(self, things: Things) -> Value:
        if not things:
            return BLANK
        return things[0] if self.decks else _as_word(things[0])

    def things_written(self, things: Things) -> Any:
        if not things:
            return ""
        return things[0].card.id if self.decks else things[0].key


def _words(entry: OneKeys, items: ItemMaker) -> dict[str, Text] | None:
    """Return each choice with its name, or None if `one_of` should name a deck."""
    if isinstance(entry.one_of, list):
        return {word: same(word) for word in entry.one_of}
    if entry.one_of in items.deck_ids or entry.one_of not in items.game.sets:
        return None
    entries = items.game.sets[entry.one_of]
    return {key: facts.get("name") or same(key) for key, facts in entries.items()}


def _as_word(item: Item) -> Value:
    """Return a choice as formulas see it."""
    number = parse_number(item.key)
    return Word(item.key, item.name) if number is None else number
