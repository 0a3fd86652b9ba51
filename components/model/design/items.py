"""Read a cell that lists resources, such as `2 wood, 1 stone`, `fish+seed` or `grass_grass`."""

import re
from collections.abc import Iterator

from components.patterns import lazy_pattern

_SEPARATOR = lazy_pattern(
    r"[\n;；、，]|\\n|<br ?/?>"
    r"|(?<!\d),|,(?!\d)"  # but not in 1,500 or in 1,5 kg
    r"|(?<=[^\W\d])[+＋]|(?<=\S) [+＋] "  # but not a sign, as in +1 wood or wood +1
)
_NOT_A_NAME = r"(?:or|and|any|per|[x×]\d*)(?![\w'’-])"
_WORD = rf"(?!(?i:{_NOT_A_NAME}))[^\W\d_](?:\w|['’.-](?=[^\W\d]))*"
_NAME = lazy_pattern(
    r"\([^()]*\)|（[^（）]*）"  # a remark
    rf"|(?<![^\W\d])(?P<name>{_WORD}(?: {_WORD})*)"
)
_MARKUP = lazy_pattern(r"[{}\[\]<>*\\]|:\w+:")
_MOST_WORDS = 3
"""A longer name is a phrase, and prints as text."""


def items_in(cell: str) -> list[str]:
    """Split a cell into its items. Each keeps its number, and a choice such as `a/b` is one item."""
    parts = [part.strip() for part in _SEPARATOR.split(cell) if part.strip()]
    return [item for part in parts for item in _run_together(part, alone=len(parts) == 1)]


def _run_together(part: str, alone: bool) -> list[str]:
    """Split `grass_grass` and `wood wood stone`, but not `iron ore`, nor `iron_ore` in a list."""
    joined = [word for word in part.split("_") if word]
    if len(joined) > 1 and " " not in part and (alone or _repeats(joined)):
        # In `2_wood` and `wood_2`, the number belongs to a word.
        return [" ".join(joined)] if any(map(str.isdigit, joined)) else joined
    words = part.split()
    if _repeats(words) and all(_is_name(word) for word in words):
        return words
    return [part]


def _repeats(words: list[str]) -> bool:
    return len(set(words)) < len(words)


def _is_name(word: str) -> bool:
    match = _NAME.fullmatch(word)
    return bool(match and match["name"])


def item_names(cell: str) -> Iterator[str]:
    """Yield what a cell's items are called, without their numbers."""
    for item in items_in(cell):
        yield from (match["name"] for match in _NAME.finditer(item) if match["name"])


def items_as_codes(cell: str) -> str:
    """Return the items in a row, with each name as a code for an icon or a chip."""
    items = items_in(cell)
    # Without a comma, the 2 of `wood 2 stone` could belong to either.
    has_numbers = any(char.isdigit() for char in cell)
    return (", " if has_numbers else " ").join(map(_with_codes, items))


def _with_codes(item: str) -> str:
    if _MARKUP.search(item):  # its writer has chosen how it prints
        return item
    coded = _NAME.sub(_code, item)
    return re.sub(r"(?<=[\dxX×]) (?=@\[)|(?<=\]) (?=[x×+−-]?\d)", "\xa0", coded)


def _code(match: re.Match[str]) -> str:
    name = match["name"]
    is_short = name and name.count(" ") < _MOST_WORDS and len(name) <= 36
    return f"@[{name}]" if is_short else match[0]
