"""So many of each item: `{fire: 3, water: 1}`, or in shorthand `f3 wa1`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from components.language import Text, same
from components.messages import SPACE, join
from components.problems import duplicate_key
from rules.holds import Copies, Hold
from rules.shapes.items import vocabulary
from rules.tableau.nodes import Node
from rules.tableau.shorthand import NAME, abbreviated, terms

_COUNT_AFTER = re.compile(rf"(?P<name>{NAME}) ?[×*]? ?(?P<count>[0-9]+)枚? ?")
_COUNT_BEFORE = re.compile(rf"(?P<count>[0-9]+) ?[×*]? ?(?P<name>{NAME}) ?")


class Counts(Hold):
    is_collection = True

    def read(self, node: Node) -> dict[str, int]:
        is_mapping = isinstance(node.data, dict)
        counts = {}
        for key, typed in (
            node.entries(vocabulary(self, node.renames)) if is_mapping else self._shorthand(node)
        ):
            if count := typed.number(least=0):
                counts[key] = count
        return counts

    def _shorthand(self, node: Node) -> Iterator[tuple[str, Node]]:
        seen = set()
        for term in terms(node, [_COUNT_AFTER, _COUNT_BEFORE], self.form or self.hint):
            key = abbreviated(node, term["name"]).one(vocabulary(self, node.renames))
            if key is None:
                continue
            if key in seen:
                node.problems.append(duplicate_key(key, node.place))
            else:
                seen.add(key)
                yield key, replace(node, data=term["count"])

    def show(self, value: Any) -> Text:
        return join(join((self.by_key[key].name, same(f"×{n}")), SPACE) for key, n in value.items())

    def copies(self, value: Any) -> Iterator[Copies]:
        for key, count in (value or {}).items():
            yield key, count, (key,)

    def value_of(self, keys: Sequence[str]) -> dict[str, int]:
        return dict(Counter(keys))
