"""Find the words that differ between two texts."""

import re
from collections.abc import Iterator, Sequence
from difflib import SequenceMatcher
from typing import Literal, NamedTuple

_UNSPACED = "\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff"
"""These scripts put no space between words, so each character counts as one."""
_LETTER = rf"(?:[^\W\d{_UNSPACED}]|[\u0300-\u036f\u0900-\u0dff])"
_WORD = re.compile(rf"\[[\w:-]+\]|[+−-]?\d+(?:[.,]\d+)*|{_LETTER}+(?:['’]{_LETTER}+)?|\S")
_MOST_WORDS = 1500
"""Matching takes the square of this many steps. Beyond it, all that lies between counts as new."""


class Run(NamedTuple):
    change: Literal["same", "removed", "added"]
    text: str


ARROW = Run("same", " → ")


def is_swap(marked: Sequence[Run]) -> bool:
    """Whether it is a value replaced whole, which the arrow marks well enough."""
    return len(marked) == 3 and marked[1] is ARROW


class Replacement(NamedTuple):
    """The characters of the old text that gave way to those of the new. One may be empty."""

    old: range
    new: range


def words_of(text: str) -> list[str]:
    return _WORD.findall(text)


def replacements(before: str, after: str) -> Iterator[Replacement]:
    """Spaces and line breaks are no change."""
    old, new = list(_WORD.finditer(before)), list(_WORD.finditer(after))
    for gone, come in _differing([word[0] for word in old], [word[0] for word in new]):
        yield Replacement(_characters(old, gone), _characters(new, come))


def _differing(old: list[str], new: list[str]) -> Iterator[tuple[range, range]]:
    # Most edits touch one place, so the two ends are set aside first.
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    old, new = old[head : len(old) - tail], new[head : len(new) - tail]
    if not (old or new):
        return
    if figures := _changed_figures(old, new):
        yield from ((range(head + at, head + at + 1),) * 2 for at in figures)
        return
    if not 1 < max(len(old), len(new)) <= _MOST_WORDS:
        yield range(head, head + len(old)), range(head, head + len(new))
        return
    blocks = SequenceMatcher(None, old, new, autojunk=False).get_matching_blocks()
    old_at = new_at = 0
    for old_start, new_start, size in blocks:
        # A lone "a" that two rewritten sentences share would only chop them up.
        if size == 1 and len(old[old_start]) <= 2 and not old[old_start].isdigit():
            continue
        if (old_at, new_at) != (old_start, new_start):
            yield range(head + old_at, head + old_start), range(head + new_at, head + new_start)
        old_at, new_at = old_start + size, new_start + size


def _changed_figures(old: list[str], new: list[str]) -> list[int]:
    """Return where they differ, if only in numbers. Two that swap would else be taken as moved."""
    if len(old) != len(new):
        return []
    places = [at for at, word in enumerate(new) if word != old[at]]
    return places if all(old[at][-1].isdigit() and new[at][-1].isdigit() for at in places) else []


def _alike(old: list[str], new: list[str]) -> int:
    differing = (at for at, (one, other) in enumerate(zip(old, new, strict=False)) if one != other)
    return next(differing, min(len(old), len(new)))


def _characters(words: list[re.Match[str]], chosen: range) -> range:
    if chosen:
        return range(words[chosen[0]].start(), words[chosen[-1]].end())
    at = words[chosen.start - 1].end() if chosen.start else 0
    return range(at, at)


def runs(before: str, after: str) -> list[Run]:
    """Return the new text, with each old wording standing before the one that replaced it."""
    found, at = [], 0
    for old, new in replacements(before, after):
        removed, added = before[old.start : old.stop], after[new.start : new.stop]
        found.append(Run("same", after[at : new.start]))
        if not added and before[: old.start].endswith(" "):
            found.append(Run("same", " "))
        found += [Run("removed", removed), Run("added", added)]
        if not added and not new.start and after and before[old.stop :].startswith(" "):
            found.append(Run("same", " "))
        at = new.stop
    found.append(Run("same", after[at:]))
    return [run for run in found if run.text]


def shortened(whole: list[Run], context: int) -> list[Run]:
    """Keep about `context` characters on each side of a change."""
    found = []
    for index, run in enumerate(whole):
        keeps_start, keeps_end = index > 0, index < len(whole) - 1
        if run.change == "same" and len(run.text) > context * (keeps_start + keeps_end) + 12:
            start = run.text[:context].rsplit(" ", 1)[0] if keeps_start else ""
            end = run.text[-context:].split(" ", 1)[-1] if keeps_end else ""
            run = Run("same", " ".join(filter(None, (start, "…", end))))
        found.append(run)
    return found
