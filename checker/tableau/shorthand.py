"""Read cards and counts from a mapping, or from shorthand such as `b13 r2`.

Each may be a mapping, or shorthand: `b13 r2` is blue 1, blue 3 and red 2; `f3 wa1` is three fire
and one water. In shorthand a name may be cut to any prefix that no other name shares.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import TypeVar

from checker.tableau.names import Vocabulary
from checker.tableau.nodes import Node
from checker.tableau.typed_lists import NOTHING
from components.files.yaml_reader import duplicate_key
from components.language import Text, fold

T = TypeVar("T")

_GAPS = re.compile(r"[\s,、;:=・/\[\]{}「」()]+")
_NAME = r"[^\W\d_]+(?:[-_][^\W\d_]+)*"
_CARDS = re.compile(rf"({_NAME})[-−]? ?((?:[0-9]+ ?)+)")
# Only a count may have a times sign: in `blue 5×2`, the 2 is not a card.
_COUNT_AFTER = re.compile(rf"(?P<name>{_NAME}) ?[×*]? ?(?P<count>[0-9]+)枚? ?")
_COUNT_BEFORE = re.compile(rf"(?P<count>[0-9]+) ?[×*]? ?(?P<name>{_NAME}) ?")


def read_cards(
    node: Node, colors: Vocabulary[str], cards: Mapping[str, Vocabulary[T]], wanted: Text
) -> tuple[T, ...]:
    if isinstance(node.data, dict):
        return tuple(c for color, row in node.entries(colors) for c in row.many(cards[color]))
    found: list[T] = []
    for match in _terms(node, [_CARDS], wanted):
        if (color := _word(node, match[1].rstrip("ーの")).one(colors)) is None:
            continue
        numbers = match[2].split()
        if cards[color].single_digits:
            numbers = list("".join(numbers))
        row = (replace(node, data=number, brief=False).one(cards[color]) for number in numbers)
        found += (card for card in row if card is not None)
    return tuple(found)


def read_counts(node: Node, names: Vocabulary[str], wanted: Text) -> tuple[tuple[str, int], ...]:
    rows = node.entries(names) if isinstance(node.data, dict) else _counts(node, names, wanted)
    return tuple((name, count) for name, row in rows if (count := row.number(least=0)))


def _counts(node: Node, names: Vocabulary[str], wanted: Text) -> Iterator[tuple[str, Node]]:
    seen = set()
    for match in _terms(node, [_COUNT_AFTER, _COUNT_BEFORE], wanted):
        name = _word(node, match["name"]).one(names)
        if name is not None and name in seen:
            node.problems.append(duplicate_key(name, node.place))
        elif name is not None:
            seen.add(name)
            yield name, replace(node, data=match["count"])


def _word(node: Node, word: str) -> Node:
    return replace(node, data=word or "?", brief=True)


def _terms(node: Node, patterns: Iterable[re.Pattern[str]], wanted: Text) -> list[re.Match[str]]:
    """Return the matches of the first pattern that covers the whole value."""
    parts = [item.data for item in node.items()]
    text = _GAPS.sub(" ", fold(" ".join(map(str, parts)))).strip()
    if not any(isinstance(part, dict | list) for part in parts):
        if text in NOTHING:
            return []
        for pattern in patterns:
            matches, at = [], 0
            while match := pattern.match(text, at):
                matches.append(match)
                at = match.end()
            if at == len(text):
                return matches
    node.refuse(wanted)
    return []
