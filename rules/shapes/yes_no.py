"""An award that a player has or hasn't: `yes`."""

from collections.abc import Mapping
from typing import Any, Self

from pydantic import Field

from components.language import Text, fold
from components.messages import tr
from rules.formulas.expressions import Kind
from rules.formulas.values import Value
from rules.holds import Item
from rules.model.blanks import Offer
from rules.shapes.amount import Amount
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import HoldKeys, Things
from rules.shapes.items import ItemMaker
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NO, YES

_HINT = tr("yes or no")


class YesNoKeys(HoldKeys):
    yes_no: bool = Field(False, description="An award that a player has or hasn't.")


class YesNo(Amount[YesNoKeys]):
    Keys = YesNoKeys
    chosen_by = ("yes_no",)
    offers = (
        Offer(tr("{label}: yes or no"), tr("An award, such as the crown."), {"yes_no": "true"}),
    )

    @classmethod
    def declared(cls, key: str, label: Text, entry: YesNoKeys, items: ItemMaker) -> Self:
        return cls(key, label, _HINT, [Item(key, label, supply=entry.limit)])

    # In a tableau.

    def read(self, node: Node) -> bool:
        typed = fold(node.text())
        if typed and typed not in (*YES, *NO):
            node.refuse(_HINT)
        return typed in YES

    def show(self, value: Any) -> Text:
        return tr("yes") if value else tr("no")

    @property
    def choices(self) -> Mapping[str, Text]:
        return {}

    @property
    def template(self) -> str:
        return "yes_no"

    @property
    def empty(self) -> bool:
        return False

    # In formulas.

    @property
    def kind(self) -> Kind:
        return "truth"

    def seen(self, value: Any, dealer: Dealer) -> Value:
        return bool(value)

    def things_written(self, things: Things) -> bool:
        return any(things)
