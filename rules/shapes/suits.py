"""Numbered cards by suit: `{blue: [1, 3], red: [2]}`, or in shorthand `b13 r2`."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from components.language import Text, same
from components.messages import join, tr
from rules.holds import Copies, Hold
from rules.shapes.items import as_noun, vocabulary
from rules.tableau.names import Vocabulary
from rules.tableau.nodes import Node
from rules.tableau.shorthand import NAME, abbreviated, terms

# It takes no times sign: in `blue 5×2`, the 2 is not a card.
_CARDS = re.compile(rf"(?P<suit>{NAME})[-−]? ?(?P<numbers>(?:[0-9]+ ?)+)")


@dataclass(frozen=True, eq=False)
class Suits(Hold):
    """An item's key is its suit's, a hyphen and its number."""

    is_collection = True

    suits: Hold = field(kw_only=True)
    """A hold whose items are the suits."""

    def read(self, node: Node) -> dict[str, list[int]]:
        if not isinstance(node.data, dict):
            return self.value_of(list(self._shorthand(node)))
        keys: list[str] = []
        for suit, numbers in node.entries(vocabulary(self.suits)):
            keys += numbers.many(self._cards[suit])
        return self.value_of(keys)

    def _shorthand(self, node: Node) -> Iterator[str]:
        for term in terms(node, [_CARDS], self.form or self.hint):
            suit = abbreviated(node, term["suit"].rstrip("ーの")).one(vocabulary(self.suits))
            if suit is None:
                continue
            cards = self._cards[suit]
            numbers = term["numbers"].split()
            if cards.single_digits:
                numbers = list("".join(numbers))
            for number in numbers:
                if key := replace(node, data=number, brief=False).one(cards):
                    yield key

    @cached_property
    def _cards(self) -> dict[str, Vocabulary[str]]:
        """The vocabulary of each suit's cards, which are named by their numbers."""
        found = {}
        for suit in self.suits.items:
            names = {}
            for item in self.items:
                own_suit, _, number = item.key.rpartition("-")
                if own_suit == suit.key:
                    names[item.key] = [number]
            noun = tr("{suit} card", suit=as_noun(suit.name))
            found[suit.key] = Vocabulary(self.unknown, noun, names)
        return found

    @property
    def choices(self) -> Mapping[str, Text]:
        return self.suits.choices

    def show(self, value: Any) -> Text:
        rows = []
        for suit, numbers in value.items():
            words = [self.suits.by_key[suit].name, *(same(str(n)) for n in numbers)]
            rows.append(join(words, " "))
        return join(rows)

    def copies(self, value: Any) -> Iterator[Copies]:
        for suit, numbers in (value or {}).items():
            yield from ((f"{suit}-{number}", 1, (suit,)) for number in numbers)

    def value_of(self, keys: Sequence[str]) -> dict[str, list[int]]:
        order = {item.key: at for at, item in enumerate(self.items)}
        suits: dict[str, list[int]] = {}
        for key in sorted(keys, key=lambda key: order.get(key, -1)):
            suit, _, number = key.rpartition("-")
            suits.setdefault(suit, []).append(int(number))
        return suits
