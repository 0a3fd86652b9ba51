"""What the shapes that hold cards from `decks` share."""

from typing import Annotated, Any, Self, TypeVar

from pydantic import Field

from components.language import Text
from components.messages import tr
from rules.formulas.expressions import Kind
from rules.model.blanks import Blank
from rules.model.fields import Names, Span
from rules.shapes.carrier import Carrier, CarrierKeys
from rules.shapes.declarable import Things
from rules.shapes.items import CARD_POOL, FEW, ItemMaker


class CardKeys(CarrierKeys):
    decks: Annotated[Names | None, Blank("decks", tr("Decks"))] = Field(
        None, description="Cards from these decks."
    )
    size: Annotated[Span | None, Blank("span", tr("How many cards"))] = Field(
        None, description="How many cards there must be: 7, or [0, 12]."
    )


KeysT = TypeVar("KeysT", bound=CardKeys)


class Cards(Carrier[KeysT]):
    is_collection = True

    @classmethod
    def of_decks(
        cls,
        key: str,
        label: Text,
        hint: Text,
        entry: KeysT,
        items: ItemMaker,
        turn_step: int = 0,
        **more: Any,
    ) -> Self:
        """Return the hold as far as `decks`, `size`, `supply`, `optional` and its extras describe it."""
        decks = items.decks(entry.decks or ())
        cards = items.cards(decks, entry.supply)
        least = entry.size[0] if entry.size else 0
        hold = cls(
            key,
            label,
            hint,
            cards,
            decks=decks,
            pool=CARD_POOL,
            span=entry.size,
            required=least > 0 and not entry.optional,
            multiples=True,
            listed=len(cards) <= FEW,
            **more,
        )
        return hold.with_extras(entry, items, turn_step)

    @property
    def kind(self) -> Kind:
        return "cards"

    def things_written(self, things: Things) -> Any:
        return self.value_of([thing.entry for thing in things])
