"""Find the rows that break the pattern which nearly all the others keep, whatever they say."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from components.language import fold
from components.model.parts import Part
from components.tables.body import Body
from components.tables.contents import is_number, is_picture_name

_FEWEST_ROWS = 6
_MOST_STRAYS, _STRAY_SHARE = 2, 0.15
"""A column has a pattern if no more rows than this break it."""
_FEWEST_PATTERNS = 3
_UNTELLING = ("empty", "beside", "translation", "supplied", "include")


class _Pattern(NamedTuple):
    """What nearly every cell of a column is."""

    position: int
    kind: str
    keepers: set[str]
    """The cells that are of that kind."""
    strangers: set[str]
    """Those of another kind. A blank is in neither."""


def odd_rows(body: Body, parts: Mapping[int, Part], among: set[int]) -> list[int]:
    """Return those that may be a further header, a row of units or a remark."""
    rows = {number: cells for number, cells in body.lines if number in among}
    if len(rows) < _FEWEST_ROWS:
        return []
    patterns = list(_patterns(rows.values(), parts))
    wordless = [pattern for pattern in patterns if pattern.kind != "words"]

    def is_odd(cells: list[str]) -> bool:
        if any(cells[p.position] in p.keepers for p in wordless):
            return False
        if sum(cells[p.position] in p.strangers for p in wordless) > 1:
            return True
        keeps_any = any(cells[p.position] in p.keepers for p in patterns)
        is_named = any(cells[at] for at, part in parts.items() if part.role == "title")
        return len(patterns) >= _FEWEST_PATTERNS and not (keeps_any or is_named)

    return [number for number, cells in rows.items() if is_odd(cells)]


def _patterns(rows: Collection[list[str]], parts: Mapping[int, Part]) -> Iterator[_Pattern]:
    fewest = len(rows) - max(_MOST_STRAYS, _STRAY_SHARE * len(rows))
    for at, part in parts.items():
        if part.role in _UNTELLING:
            continue
        column = [cells[at] for cells in rows]
        blanks = {"", *map(fold, part.blanks)} - {"0"}
        kinds = {cell: _kind(cell) for cell in set(column) if fold(cell) not in blanks}
        usual, uses = Counter(map(kinds.get, column)).most_common(1)[0]
        if usual and uses >= fewest:
            keepers = {cell for cell, kind in kinds.items() if kind == usual}
            yield _Pattern(at, usual, keepers, kinds.keys() - keepers)


def _kind(cell: str) -> str:
    if is_number(cell):
        return "figure"
    return "picture" if is_picture_name(cell) else "words"
