"""A list of cards: `[a, b]`. They lie in a pile, or with `ordered` in a row."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Self

from pydantic import Field

from components import limits
from components.language import Text, fold
from components.messages import join, tr
from components.model.validation import Invalid
from components.problems import Problem
from rules.formulas.values import Spot, Value
from rules.holds import GAP
from rules.model.blanks import Offer, yes_or_no
from rules.shapes.cards import CardKeys, Cards
from rules.shapes.dealer import Dealer, in_rows
from rules.shapes.declarable import MISPLACED_KEY, Things
from rules.shapes.items import ItemMaker, vocabulary
from rules.tableau.nodes import Node


class ListKeys(CardKeys):
    ordered: Annotated[bool, yes_or_no(tr("They lie in a row"), "false")] = Field(
        False, description="The cards lie in a row."
    )


@dataclass(frozen=True, eq=False)
class CardList(Cards[ListKeys]):
    Keys = ListKeys
    chosen_by = ("decks",)
    offers = (
        Offer(tr("{label}: cards from {decks}"), tr("A hand, or a pile of cards that were won.")),
        Offer(
            tr("{label}: cards from {decks}, each with its {carries}"),
            tr("Birds with eggs on them, or cards tucked under them."),
            {"carries": ["counters"]},
        ),
    )

    runs: bool = False
    """Whether `225` is 2, 2 and 5."""
    refusals: Mapping[str, Problem] = field(default_factory=dict)
    """The problem with each name that is known to be too vague."""

    @classmethod
    def check(cls, entry: ListKeys) -> None:
        has_no_cards = not (entry.decks or getattr(entry, "map", None))
        if (entry.size or entry.ordered) and has_no_cards:
            raise Invalid(MISPLACED_KEY)

    @classmethod
    def declared(cls, key: str, label: Text, entry: ListKeys, items: ItemMaker) -> Self:
        hold = cls.of_decks(key, label, _hint(entry), entry, items)
        return replace(hold, ordered=entry.ordered)

    @property
    def pad_height(self) -> float:
        return 2.0

    @property
    def is_pile(self) -> bool:
        return not self.ordered

    # In a tableau.

    def read(self, node: Node) -> Any:
        if self.multiples:
            return self.read_cards(node)
        names = vocabulary(self, node.renames)
        keys = []
        for item in node.split(names, self.runs):
            if refusal := self.refusals.get(fold(str(item.data))):
                item.complain(refusal.code, refusal.message, refusal.fix)
            elif (key := item.one(names)) is not None:
                keys.append(key)
        return self.value_of(keys)

    def read_answer(self, node: Node) -> Any:
        cards = self.read(node)
        if self.runs:  # a run of digits is easier to check once it is sorted
            order = list(self.by_key)
            cards.sort(key=lambda key: order.index(str(key)))
        return cards

    def show(self, value: Any) -> Text:
        return join(self.by_key[str(key)].name for key in value)

    def value_of(self, keys: Sequence[str]) -> list[str | int]:
        if self.runs:
            return [int(key) if key.isdecimal() else key for key in keys]
        return list(keys)

    # In formulas.

    def seen(self, value: Any, dealer: Dealer) -> Value:
        if not (self.ordered or self.extras):
            return dealer.pile(value or ())
        if not self.ordered:
            return tuple([self.deal(entry, dealer) for entry in value or ()])
        row = enumerate(value or (), 1)
        return tuple(
            [self.deal(key, dealer, Spot(self.key, 1, at)) for at, key in row if key != GAP]
        )

    def things_seen(self, things: Things) -> Value:
        return in_rows(self.key, things, len(things)) if self.ordered else things


def _hint(entry: ListKeys) -> Text:
    least, most = entry.size or (0, limits.HELD_CARDS)
    cards = tr("cards")
    if least == most:
        cards = tr("{most} cards", most=most)
    if entry.ordered:
        return tr("{cards} in order, by id or title", cards=cards)
    return tr("{cards}, by id or title", cards=cards)
