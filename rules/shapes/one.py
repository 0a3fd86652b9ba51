"""One card, one entry of a set, or one of a list of words: `a`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Self

from pydantic import Field

from components.language import Text
from components.messages import tr
from components.model.validation import Invalid
from rules.formulas.expressions import Kind
from rules.formulas.values import BLANK, FormulaError, Value
from rules.model.blanks import Blank, Offer
from rules.model.fields import Options
from rules.shapes.carrier import NEEDS_CARDS, Carrier, CarrierKeys
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import MISPLACED_KEY, Things
from rules.shapes.items import CARD_POOL, FEW, ItemMaker, as_noun, as_word, vocabulary, words_of
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING


class OneKeys(CarrierKeys):
    one_of: Annotated[Options | None, Blank("one of", tr("The options"))] = Field(
        None, description="One card of a deck, one entry of a set, or one of a list of words."
    )


@dataclass(frozen=True, eq=False)
class One(Carrier[OneKeys]):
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
        decks, choices = items.one_of(entry.one_of or [], entry.supply)
        hold = cls(
            key,
            label,
            tr("its id or title") if decks else tr("one of these"),
            choices,
            noun=as_noun(label),
            required=not entry.optional,
            decks=decks,
            pool=CARD_POOL if decks else "",
            listed=len(choices) <= FEW,
            unknown="unknown-card" if decks else "unknown-value",
        )
        if not decks and entry.has_extras:
            raise FormulaError(NEEDS_CARDS, code="bad-value")
        return hold.with_extras(entry, items)

    @property
    def capacity(self) -> tuple[int, int]:
        return 1, 1

    # In a tableau.

    def read(self, node: Node) -> str | None:
        names = vocabulary(self, node.renames)
        if not self.required and names.is_blank(node.data, NOTHING):
            return None
        return self.read_card(node)

    def show(self, value: Any) -> Text:
        return self.by_key[str(value)].name

    def entries(self, value: Any) -> list[str]:
        return [value] if value else []

    def value_of(self, keys: Sequence[str]) -> str | None:
        return keys[-1] if keys else None

    # In formulas.

    @property
    def kind(self) -> Kind:
        return "card" if self.decks else ""

    def words(self) -> dict[str, Value] | None:
        if self.decks:
            return None
        words = words_of(self.items)
        return words if self.required else words | {"": BLANK}

    def seen(self, value: Any, dealer: Dealer) -> Value:
        if not value:
            return BLANK
        return self.deal(value, dealer) if self.decks else as_word(self.by_key[value])

    def things_seen(self, things: Things) -> Value:
        if not things:
            return BLANK
        return things[0] if self.decks else as_word(things[0])

    def things_written(self, things: Things) -> Any:
        if not things:
            return ""
        return things[0].entry if self.decks else things[0].key
