"""Compare two versions of a text file, and join two changes to it that don't touch."""

from difflib import SequenceMatcher
from itertools import pairwise
from typing import NamedTuple

from components.editing.game_files import TEXTS
from components.editing.text_format import split_format
from components.problems import PnpError

_MOST_PAIRS = 25_000_000
"""Beyond this many pairs of lines, matching them is slow, and they count as one change."""


class Change(NamedTuple):
    """Lines that take the place of those from `start` up to `end`."""

    start: int
    end: int
    lines: tuple[str, ...]


def changes(old: list[str], new: list[str]) -> list[Change]:
    shortest = min(len(old), len(new))
    head = next((n for n in range(shortest) if old[n] != new[n]), shortest)
    tail = next((n for n in range(shortest - head) if old[~n] != new[~n]), shortest - head)
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if len(old) * len(new) > _MOST_PAIRS:
        return [Change(head, head + len(old), tuple(new))]
    return [
        Change(head + start, head + end, tuple(new[first:last]))
        for kind, start, end, first, last in SequenceMatcher(None, old, new).get_opcodes()
        if kind != "equal"
    ]


def lines_of(name: str, data: bytes | None) -> list[str] | None:
    """Return None for a file that is missing, or is not text."""
    if data is None or not name.lower().endswith(TEXTS):
        return None
    try:
        return split_format(data, name)[0].split("\n")
    except (PnpError, UnicodeError):
        return None


def merged(name: str, base: bytes | None, mine: bytes | None, theirs: bytes | None) -> bytes | None:
    """Return the file with both changes, or None if they touch."""
    lines, my_lines, their_lines = (lines_of(name, data) for data in (base, mine, theirs))
    if not (base and mine and theirs and lines and my_lines and their_lines):
        return None
    both = sorted({*changes(lines, my_lines), *changes(lines, their_lines)})
    if any(_touch(first, second) for first, second in pairwise(both)):
        return None
    for start, end, new in reversed(both):
        lines[start:end] = new

    # An encoding may be only a guess, which does no harm while it is the same for all.
    formats = [split_format(data, name)[1] for data in (theirs, mine, base) if not data.isascii()]
    if len({each.codec for each in formats}) > 1:
        return None
    return (formats or [split_format(theirs, name)[1]])[0].encode("\n".join(lines))


def _touch(first: Change, second: Change) -> bool:
    """New lines beside changed ones touch them: a new row would lack a new column."""
    is_insertion = any(len(each.lines) > each.end - each.start for each in (first, second))
    return second.start < first.end or (second.start == first.end and is_insertion)
