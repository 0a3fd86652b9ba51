"""What the shapes that hold a quantity share. Their one item stands for the supply."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from rules.formulas.values import Value
from rules.holds import Copies
from rules.shapes.declarable import Declarable, KeysT, Things


class Amount(Declarable[KeysT]):
    is_amount = True

    def copies(self, value: Any) -> Iterator[Copies]:
        if value and self.items:
            yield self.items[0].key, int(value), ()

    def things_seen(self, things: Things) -> Value:
        return self.things_written(things)

    def pick(
        self, wanted: tuple[int, int], assumed: bool, given: Sequence[Any], rng: Random
    ) -> int:
        number = rng.randint(*wanted)
        if assumed and self.default is not None:
            number = self.default
        supply = self.items[0].supply
        if supply is not None:
            number = min(number, supply - sum(given))
        least, most = self.span or (0, 1)
        return min(max(number, least), most)
