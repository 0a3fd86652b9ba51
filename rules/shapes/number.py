"""A number in a range: `3`, or a sum such as `3+4`."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Any, Self

from pydantic import Field

from components.language import Text, fold, same
from components.messages import tr
from components.model.validation import Invalid
from rules.formulas.expressions import Kind
from rules.formulas.values import Value
from rules.holds import Item
from rules.model.blanks import Blank, Offer
from rules.model.fields import Span
from rules.shapes.amount import Amount
from rules.shapes.dealer import Dealer
from rules.shapes.declarable import HoldKeys, Things
from rules.shapes.items import FEW, ItemMaker
from rules.tableau.nodes import Node
from rules.tableau.typed_lists import NOTHING

_SUM = re.compile(r"[+-]?[0-9]{1,6}(?:[+-][0-9]{1,6}){1,99}")


class NumberKeys(HoldKeys):
    number: Annotated[Span | None, Blank("span", tr("From and to"))] = Field(
        None, description="A number in this range, such as [0, 99]."
    )
    default: Annotated[int | None, Blank("short", tr("If left blank, it is"))] = Field(
        None, description="What a number is if it is left blank."
    )


class Number(Amount[NumberKeys]):
    Keys = NumberKeys
    chosen_by = ("number",)
    offers = (
        Offer(
            tr("{label}: a number, {number}"),
            tr("Coins, or steps along a track."),
            {"number": ["0", "99"], "default": "0"},
        ),
    )
    blank_is_missing = True

    @classmethod
    def check(cls, entry: NumberKeys) -> None:
        if entry.default is None:
            return
        if not (entry.number and entry.number[0] <= entry.default <= entry.number[1]):
            raise Invalid(tr("'default' goes with 'number', and must be within its range."))

    @classmethod
    def declared(cls, key: str, label: Text, entry: NumberKeys, items: ItemMaker) -> Self:
        assert entry.number
        least, most = entry.number
        return cls(
            key,
            label,
            _in_range(least, most),
            [Item(key, label, supply=entry.limit)],
            span=entry.number,
            default=entry.default,
            required=entry.default is None and not least <= 0 <= most,
        )

    # In a tableau.

    def read(self, node: Node) -> int | None:
        assert self.span
        least, most = self.span
        node = replace(node, data=_added_up(node.data))
        number = node.number()
        if number is not None and not least <= number <= most:
            node.refuse(_in_range(least, most))
            return None
        return number

    def show(self, value: Any) -> Text:
        return same(str(value))

    @property
    def choices(self) -> Mapping[str, Text]:
        assert self.span
        numbers = range(self.span[0], self.span[1] + 1)
        return {str(n): self.show(n) for n in numbers} if len(numbers) <= FEW else {}

    @property
    def template(self) -> str:
        return "number"

    @property
    def empty(self) -> int | None:
        return self.default

    # In formulas.

    @property
    def kind(self) -> Kind:
        return "number"

    def seen(self, value: Any, dealer: Dealer) -> Value:
        # A blank stands as 0 here. The checker finds out afterwards whether that matters.
        return value or 0

    def things_written(self, things: Things) -> Any:
        return sum(things)


def _in_range(least: int, most: int) -> Text:
    return tr("a number from {least} to {most}", least=least, most=most)


def _added_up(data: Any) -> Any:
    """Return the total of `3+4` or `[3, 4]`, and 0 for `none`. Anything else stays as typed."""
    if isinstance(data, str) and fold(data) in NOTHING:
        return "0"
    typed = "+".join(map(str, data)) if isinstance(data, list) else str(data)
    if "+" in typed[1:]:  # `3-4` alone might be a range
        terms = fold(typed).replace(" ", "").replace("+-", "-")
        if _SUM.fullmatch(terms):
            return sum(map(int, re.findall(r"-?[0-9]+", terms)))
    if isinstance(data, list) and len(data) == 1:
        return data[0]
    return data
