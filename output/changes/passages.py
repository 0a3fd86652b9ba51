"""Match the passages of two texts, such as a rulebook's paragraphs or a scoring's steps."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import TypeVar

from components.drafts.word_changes import words_of

T = TypeVar("T")

_ALIKE = 0.5
"""Two passages that share this much of their words are one, edited."""
_LOOK_AHEAD = 20


def edits(
    before: Sequence[T], after: Sequence[T], words: Callable[[T], str]
) -> Iterator[tuple[T | None, T | None]]:
    """Yield each passage that differs, as it was and is. None stands for one that isn't there."""
    old, new = [words(each) for each in before], [words(each) for each in after]
    for tag, start, stop, new_start, new_stop in SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        if tag == "equal":
            continue
        if stop - start == new_stop - new_start == 1:
            yield before[start], after[new_start]
            continue
        for at in range(new_start, new_stop):
            candidates = range(start, min(stop, start + _LOOK_AHEAD))
            match = next((n for n in candidates if _is_alike(old[n], new[at])), None)
            if match is None:
                yield None, after[at]
                continue
            yield from ((gone, None) for gone in before[start:match])
            yield before[match], after[at]
            start = match + 1
        yield from ((gone, None) for gone in before[start:stop])


def _is_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, words_of(one), words_of(other), False).quick_ratio() >= _ALIKE
