"""Split typed text only outside round brackets, which hold a card's extras: `Robin (2 eggs, 1 food)`."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

_OPENING, _CLOSING = "(（", ")）"
_BRACKET = re.compile(f"[{_OPENING}{_CLOSING}]")
_BETWEEN_WORDS = re.compile(rf"\s+(?![\s{_OPENING}])")
_MOST_PIECES = 100


def groups(text: str) -> Iterator[tuple[int, int]]:
    """Yield where each outermost pair of brackets starts and ends."""
    depth = start = 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] in _OPENING:
            start = start if depth else bracket.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                yield start, bracket.end()


def split_outside(text: str, separator: re.Pattern[str] | str) -> list[str]:
    inside: set[int] = set()
    for start, end in groups(text):
        inside.update(range(start, end))
    parts, start = [], 0
    for found in re.finditer(separator, text):
        if found.start() not in inside:
            parts.append(text[start : found.start()])
            start = found.end()
    return [*parts, text[start:]]


def words_outside(text: str) -> list[str]:
    """Split at spaces. Brackets stay with the word before them."""
    return [word for word in split_outside(text.strip(), _BETWEEN_WORDS) if word]


def is_open(text: str) -> bool:
    return sum(map(text.count, _OPENING)) > sum(map(text.count, _CLOSING))


def as_text(data: Any) -> str:
    """Return what was typed, where YAML has taken its commas and colons for its own."""
    if isinstance(data, dict):
        return ", ".join(f"{key}: {as_text(value)}" for key, value in data.items())
    if isinstance(data, list):
        return " + ".join(map(as_text, data))
    return "" if data is None else str(data)


def rejoined(items: Sequence[Any]) -> list[Any]:
    """Mend a list that YAML has cut at a comma or a colon inside brackets."""
    return [item for _, item in rejoined_with_places(items)]


def rejoined_with_places(items: Sequence[Any]) -> Iterator[tuple[int, Any]]:
    """Yield each mended item, with the index of its first piece."""
    at = 0
    while at < len(items):
        item, pieces = _whole_item(items[at : at + _MOST_PIECES])
        yield at, item
        at += pieces


def _whole_item(pieces: Sequence[Any]) -> tuple[Any, int]:
    """Return the item that starts with the first piece, and how many pieces it takes."""
    first = pieces[0]
    start = next(iter(first), "") if isinstance(first, dict) else first
    if isinstance(start, str) and is_open(start):
        for count in range(1, len(pieces) + 1):
            text = ", ".join(map(as_text, pieces[:count]))
            if not is_open(text):
                return text, count
    return first, 1
