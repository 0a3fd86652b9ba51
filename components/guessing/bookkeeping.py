"""Find the columns that are plainly the designer's own, and no part of a card."""

import re
from itertools import pairwise

from components.guessing.candidates import Candidate
from components.model.parts import LeftOff
from components.tables.vocabulary import means, mentions, says, words_of

_CALCULATED = re.compile(r"-?\d+[.,]\d{5,}")


def mark_bookkeeping(candidates: list[Candidate]) -> None:
    beside = _beside(candidates)
    for candidate in candidates:
        if candidate.role:
            continue
        if not candidate.contents.filled:
            candidate.role = "empty"
        elif candidate.field == "supplied":
            candidate.role = "notes"
        elif not candidate.standard:
            candidate.role = "beside" if candidate in beside else _reason(candidate)


def _beside(candidates: list[Candidate]) -> list[Candidate]:
    """Return the columns of small tables to the right, past an empty column.

    Designers also leave gaps between groups of true columns, but head every one of those.
    """
    for index, (left, right) in enumerate(pairwise(candidates), start=1):
        rest = candidates[index:]
        if (
            right.column.position > left.column.position + 1
            and sum(bool(c.name) for c in candidates[:index]) > 1
            and any(not c.name for c in rest)
            and all(c.contents.share < 0.7 for c in rest)
        ):
            return rest
    return []


def _reason(candidate: Candidate) -> LeftOff | None:
    name, contents = candidate.name, candidate.contents
    if contents.is_links and "image" not in candidate.hints:
        return "links"
    worded = not (contents.is_numbers or contents.is_ticks)
    if worded and "notes" in candidate.hints:  # "Credits" with numbers is a currency
        return "notes"
    if candidate.meaning == "layout" and contents.usual_length < 40:  # not a hero's "Background"
        return "notes"
    if mentions(name, "workings") and len(words_of(name)) > 1:
        return "notes"
    if contents.mostly(lambda value: says(value, "progress")):
        return "notes"
    if contents.is_numbers and contents.mostly(_CALCULATED.fullmatch, 0.2):
        return "notes"
    return None


def numbers_the_rows(candidate: Candidate) -> bool:
    """Return whether a column that isn't the id gives each row a serial number or code."""
    contents = candidate.contents
    if not contents.is_numbering or contents.filled < 3:
        return False
    if means(candidate.name, "id") or "id" in candidate.hints[:1]:
        return True
    if not (
        contents.is_whole_numbers and (not candidate.name or means(candidate.name, "maybe_count"))
    ):
        return False
    steps = [int(second) - int(first) for first, second in pairwise(contents.values)]
    return steps.count(1) >= 0.8 * len(steps)
