"""Read a list of cards with multiples, such as `3x sheep`."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from components import limits
from components.language import fold
from components.messages import tr
from rules.tableau.names import Vocabulary
from rules.tableau.nodes import Node

_MULTIPLE = re.compile(
    r"(?P<before>\d{1,6}) ?(?:[×*]|x ) ?(?P<first>.+)|(?P<second>.+?) ?(?:[×*]| x) ?(?P<after>\d{1,6})枚?"
)
_BESIDE = re.compile(
    r"(?P<before>\d{1,6}) +(?P<first>\D.*)|(?P<second>.*[^\d ]) +\((?P<after>\d{1,6})\)"
)
COMMAS = re.compile("[,，、､;；\n]")


def read_multiples(node: Node, names: Vocabulary[str]) -> list[str]:
    """Read `[a, a, b]`, `{a: 2, b: 1}` or `2x a, b`."""
    keys: list[str] = []
    for key, count in _counted(node, names):
        if len(keys) + count > limits.HELD_CARDS:
            what = tr("cards in one place")
            node.problems.append(limits.over_limit(what, limits.HELD_CARDS, node.place))
            break
        keys += [key] * count
    return keys


def _counted(node: Node, names: Vocabulary[str]) -> Iterator[tuple[str, int]]:
    for item in [node] if isinstance(node.data, dict) else _entries(node, names):
        if isinstance(item.data, dict):
            for key, count in item.entries(names):
                yield key, count.required().number(least=0) or 0
        elif multiple := multiple_of(item, names):
            meant, times = multiple
            if meant is not None:
                yield meant, times
        else:
            yield from ((key, 1) for key in item.many(names))


def multiple_of(item: Node, names: Vocabulary[str]) -> tuple[str | None, int] | None:
    """Return the card and the count of an entry that has a count. An unknown card is None."""
    if not isinstance(item.data, str) or names.meanings(item.data):
        return None
    if found := _MULTIPLE.fullmatch(fold(item.data)[:200]):
        name, many = _name_and_count(found)
        return replace(item, data=name).one(names), int(many)

    # Without a times sign, as in `3 sheep`, the rest must be a card's name.
    found = _BESIDE.fullmatch(item.data[:200])
    if not found:
        return None
    name, many = _name_and_count(found)
    if not names.meanings(name):
        return None
    if names.meanings(many):  # the number is a card too
        item.refuse(tr("{many}x {name}, or {many}, {name}", many=many, name=name))
    return replace(item, data=name).one(names), int(many)


def _name_and_count(found: re.Match[str]) -> tuple[str, str]:
    return found["first"] or found["second"], found["before"] or found["after"]


def _entries(node: Node, names: Vocabulary[str]) -> list[Node]:
    """Split a list at its commas, except for those that are part of a title."""
    entries: list[Node] = []
    for item in node.items():
        if not isinstance(item.data, str) or names.meanings(item.data):
            entries.append(item)
        else:
            parts = filter(None, map(str.strip, COMMAS.split(item.data)))
            entries += (replace(item, data=part) for part in parts)
    return with_whole_titles(entries, lambda name: bool(names.meanings(name)))


def with_whole_titles(entries: Iterable[Node], is_card: Callable[[str], bool]) -> list[Node]:
    """Join the entries that are the halves of a title with a comma."""
    joined: list[Node] = []
    for entry in entries:
        title = _one_title(joined[-1], entry, is_card) if joined else None
        if title:
            joined[-1] = replace(entry, data=title)
        else:
            joined.append(entry)
    return joined


def _one_title(first: Node, second: Node, is_card: Callable[[str], bool]) -> str | None:
    """Return the title of which two entries are the halves, unless each is a card by itself."""
    if not (isinstance(first.data, str) and isinstance(second.data, str)):
        return None
    if is_card(first.data) and is_card(second.data):
        return None
    title = f"{first.data}, {second.data}"
    return title if is_card(title) else None
