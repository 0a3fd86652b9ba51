"""Read a list of cards with multiples such as `3x sheep`, and a grid of cards."""

import re
from collections.abc import Iterator
from dataclasses import replace

from checker.tableau.names import Vocabulary
from checker.tableau.nodes import Node
from checker.tableau.typed_lists import NOTHING
from components import limits
from components.language import fold
from components.messages import tr
from rules.holds import GAP, Hold

_MULTIPLE = re.compile(
    r"(?P<before>\d{1,6}) ?(?:[×*]|x ) ?(?P<first>.+)|(?P<second>.+?) ?(?:[×*]| x) ?(?P<after>\d{1,6})枚?"
)
_BESIDE = re.compile(
    r"(?P<before>\d{1,6}) +(?P<first>\D.*)|(?P<second>.*[^\d ]) +\((?P<after>\d{1,6})\)"
)
_COMMAS = re.compile("[,，、､;；\n]")
_GAPS = frozenset({*NOTHING, "", ".", "_", "~", "null", "empty", "空"})


def read_multiples(node: Node, names: Vocabulary[str]) -> list[str]:
    """Read `[a, a, b]`, `{a: 2, b: 1}` or `2x a, b`."""
    keys: list[str] = []
    for key, count in _counted(node, names):
        if len(keys) + count > limits.HELD_CARDS:
            what = tr("cards in one place", ja="1か所のカードの枚数")
            node.problems.append(limits.over_limit(what, limits.HELD_CARDS, node.place))
            break
        keys += [key] * count
    return keys


def _counted(node: Node, names: Vocabulary[str]) -> Iterator[tuple[str, int]]:
    for item in [node] if isinstance(node.data, dict) else _entries(node, names):
        if isinstance(item.data, dict):
            for key, count in item.entries(names):
                yield key, count.required().number(least=0) or 0
            continue
        times = 1
        whole = isinstance(item.data, str) and not names.meanings(item.data)
        if whole and (found := _MULTIPLE.fullmatch(fold(item.data)[:200])):
            times, name = int(found["before"] or found["after"]), found["first"] or found["second"]
            named = [replace(item, data=name).one(names)]
        elif (
            whole
            and (found := _BESIDE.fullmatch(item.data[:200]))
            and names.meanings(name := found["first"] or found["second"])
        ):
            many = found["before"] or found["after"]
            if names.meanings(many):
                item.refuse(
                    tr(
                        "{many}x {name}, or {many}, {name}",
                        ja="「{many}x {name}」か「{many}, {name}」",
                        many=many,
                        name=name,
                    )
                )
            times, named = int(many), [names.find(name)]
        else:
            named = list(item.many(names))
        yield from ((key, times) for key in named if key is not None)


def _entries(node: Node, names: Vocabulary[str]) -> list[Node]:
    """Split a list at its commas, except for those that are part of a title."""
    entries: list[Node] = []
    for item in node.items():
        if not isinstance(item.data, str) or names.meanings(item.data):
            entries.append(item)
        else:
            parts = filter(None, map(str.strip, _COMMAS.split(item.data)))
            entries += (replace(item, data=part) for part in parts)
    joined: list[Node] = []
    for entry in entries:
        first, second = joined[-1].data if joined else None, entry.data
        if (
            isinstance(first, str)
            and isinstance(second, str)
            and not (names.meanings(first) and names.meanings(second))
            and names.find(title := f"{first}, {second}")
        ):
            joined[-1] = replace(entry, data=title)
        else:
            joined.append(entry)
    return joined


def read_grid(node: Node, hold: Hold, names: Vocabulary[str]) -> list[list[str]]:
    """Read a list of rows, or one line with `/` between the rows. A gap is `-`."""
    width, height = hold.columns, hold.rows
    if node.empty or names.is_blank(node.data, NOTHING):
        return []
    lines = re.split("[/／\n]", node.data.strip()) if isinstance(node.data, str) else node.data
    rows = []
    if isinstance(lines, list) and len(lines) <= height:
        rows = [_row(node.child(n, line), names) for n, line in enumerate(lines)]
    if not rows or max(map(len, rows)) > width:
        node.refuse(
            tr(
                "at most {height} rows of {width}, such as [[a, b], [{gap}, c]]",
                ja="[[a, b], [{gap}, c]] のように、{width}枚までの行を{height}行まで",
                height=height,
                width=width,
                gap=GAP,
            )
        )
        return []
    return [row + [GAP] * (width - len(row)) for row in rows]


def _row(node: Node, names: Vocabulary[str]) -> list[str]:
    cells = node.data or []
    if isinstance(cells, str):
        cells = [cells] if names.meanings(cells) else _COMMAS.split(cells)
        if len(cells) == 1 and not names.meanings(cells[0], node.brief):
            cells = cells[0].split()
    row = []
    for index, cell in enumerate(cells if isinstance(cells, list) else [cells]):
        # YAML reads `- - a` and `[-, a]` in its own ways.
        gap = cell in (None, [None]) or names.is_blank(cell, _GAPS)
        row.append(GAP if gap else node.child(index, cell).one(names) or GAP)
    return row
