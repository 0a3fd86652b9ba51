"""Give each remaining column its part, by its heading and its contents."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain

from components.guessing.bookkeeping import numbers_the_rows
from components.guessing.candidates import Candidate
from components.guessing.contents import length
from components.model.design.colors import is_color_code
from components.model.parts import Printed, Role
from components.tables.vocabulary import words_of

_KINDS = ("suit", "type", "subtype")
_MOST_COLORS = 16


def mark_id(candidates: list[Candidate], clashes: bool) -> None:
    """`clashes` is whether another sheet has some of the same ids."""
    for candidate in (c for c in candidates if not c.role and c.standard == "id"):
        contents = candidate.contents
        repeats = contents.filled - len(contents.values)
        # Under the heading `id`, a stray repeat is a mistake, and is reported as one.
        slip = "id" in words_of(candidate.name) and repeats <= max(1, contents.filled / 10)
        if clashes:
            candidate.release("numbering" if slip or not repeats else None)
        elif repeats and not slip:
            candidate.release()
        else:
            candidate.role = "id"


def mark_title(candidates: list[Candidate]) -> None:
    if any(c.role == "title" for c in candidates):
        return
    free = [c for c in candidates if not c.role and c.standard in ("", "title")]
    stems = Counter(_stem(c) for c in candidates)
    names = [c for c in free if _may_be_names(c, stems)]
    choices = chain(_titles_by_heading(free, names), _titles_by_contents(names, candidates))
    if title := next(choices, None):
        title.take("title", "title")


def _may_be_names(candidate: Candidate, stems: Counter[str]) -> bool:
    contents = candidate.contents
    in_series = candidate.name and stems[_stem(candidate)] != 1
    short_words = _is_wording(candidate) and contents.usual_length <= 45
    return short_words and contents.share >= 0.6 and not in_series


def _titles_by_heading(free: list[Candidate], names: list[Candidate]) -> Iterator[Candidate]:
    """Yield the columns whose headings make them the title, the surest first."""
    yield from (c for c in free if c.standard)
    yield from (c for c in free if c.meaning == "title" and not c.contents.is_whole_numbers)
    yield from (c for c in names if "title" in c.hints and c.contents.varied)


def _titles_by_contents(names: list[Candidate], candidates: list[Candidate]) -> Iterator[Candidate]:
    """Yield the columns whose cells look like titles, the surest first."""
    unknown = [c for c in names if not c.hints and c.contents.usual_length <= 32]
    varied = [c for c in unknown if c.contents.varied]
    yield from (c for c in varied if not c.contents.is_sentences)
    yield from (c for c in candidates[:1] if _names_its_sentences(c, candidates))
    yield from varied
    if not any("text" in (c.standard, c.meaning) for c in candidates):
        yield from (c for c in names if c.meaning == "id" and c.contents.varied)
    yield from (c for c in candidates[:1] if c in unknown and _repeats_little(c))


def _repeats_little(candidate: Candidate) -> bool:
    return 3 * len(candidate.contents.values) > candidate.contents.filled


def _names_its_sentences(first: Candidate, candidates: list[Candidate]) -> bool:
    """Return whether a heading such as "Action" stands over names, with their rules beside them."""
    contents = first.contents
    names = contents.share >= 0.9 and contents.varied and contents.usual_length <= 24
    return (
        not first.role
        and "text" in first.hints
        and names
        and _is_wording(first)
        and not contents.is_sentences
        and any(
            not c.role and c.contents.usual_length > 1.5 * contents.usual_length for c in candidates
        )
    )


def _stem(candidate: Candidate) -> str:
    """Return what a series such as `word1`, `word2` has in common."""
    return re.sub(r"[\s_-]*(?:\d+|(?<=[ _-])[A-Fa-f])$", "", candidate.name)


def _is_wording(candidate: Candidate) -> bool:
    contents = candidate.contents
    if contents.is_numbers or contents.is_ticks or contents.is_files:
        return False
    return contents.mostly(lambda value: any(map(str.isalpha, value)), 0.5)


def mark_the_rest(candidates: list[Candidate]) -> None:
    worded = any(c.role == "title" or c.meaning == "text" for c in candidates)
    free = [c for c in candidates if not c.role]
    has_stats = any(c.meaning == "stat" and not c.standard for c in free)
    for candidate in sorted(free, key=lambda c: not c.standard):
        if worded and not candidate.standard and numbers_the_rows(candidate):
            candidate.role = "numbering"
        else:
            candidate.role = _role_among(candidate, candidates, free, has_stats)
    _fill_standard_fields(candidates, free)


def _role_among(
    candidate: Candidate, candidates: list[Candidate], free: list[Candidate], has_stats: bool
) -> Role:
    """A card has one cost, one value and one colour, so a second such column is something else."""
    role = role_by_contents(candidate, has_stats)
    if role in ("cost", "value", "color") and any(c.role == role for c in candidates):
        if candidate.contents.mostly(is_color_code):
            return "notes"
        role = "stat" if candidate.contents.is_numbers else "tag"
    hinted = "".join(candidate.hints[:1]) in _KINDS and role == "tag"
    return "type" if hinted and all(c.role != "type" for c in free) else role


def _fill_standard_fields(candidates: list[Candidate], free: list[Candidate]) -> None:
    for field in ("text", "flavor", "type", "color", "value"):
        if not any(c.standard == field for c in candidates):
            _fill(field, [c for c in free if c.role == field and not c.standard])


def _fill(field: str, fitting: list[Candidate]) -> None:
    """Give a standard field to the column whose heading comes nearest to meaning it."""
    choices = (
        (c for c in fitting if c.meaning == field),
        (c for c in fitting if field in c.hints or not c.name or field == "color"),
    )
    if best := next((c for choice in choices for c in choice), None):
        best.wants = field


def role_by_contents(candidate: Candidate, has_stats: bool = False) -> Printed:
    contents, meaning = candidate.contents, candidate.meaning or candidate.standard
    if contents.is_ticks and candidate.label and meaning not in ("cost", "value", "color"):
        return "flag"
    if candidate.standard in ("text", "flavor", "color"):
        return candidate.standard  # type: ignore[return-value]
    return _role_of_cells(candidate, meaning, has_stats)


def _role_of_cells(candidate: Candidate, meaning: str, has_stats: bool) -> Printed:
    contents = candidate.contents
    small = contents.is_numbers or contents.longest <= 6
    if meaning == "cost" and (small or contents.is_short):
        return "cost"
    if small and (meaning == "value" or (candidate.standard == "value" and not has_stats)):
        return "value"
    if contents.is_files:
        return "tag"
    if contents.mostly(is_color_code) or (meaning == "color" and contents.is_short):
        return "color"
    if contents.is_numbers or (meaning == "stat" and small):
        return "stat" if contents.longest <= 12 else "text"
    return _role_of_words(candidate, meaning)


def _role_of_words(candidate: Candidate, meaning: str) -> Printed:
    contents = candidate.contents
    if meaning in _KINDS and contents.mostly(lambda value: length(value) <= 50, 0.95):
        return "type"
    if meaning == "flavor" or (candidate.hints[:1] == ("flavor",) and not contents.is_short):
        return "flavor"
    recurs = not contents.varied or contents.longest <= (12 if candidate.group else 4)
    if contents.is_short and recurs and "text" not in candidate.hints:
        return "tag" if candidate.label else "type"
    return "text"


def coloring(candidates: list[Candidate]) -> Candidate | None:
    """Return the column that best sorts the cards into colours."""
    if color := next((c for c in candidates if c.role == "color"), None):
        return color
    kinds = [
        c
        for c in candidates
        if c.role in ("type", "tag")
        and not c.contents.is_files
        and 1 < len(c.contents.values) <= (2 if c.meaning in _KINDS[:2] else 1) * _MOST_COLORS
        and c.contents.share >= (0.5 if c.role == "type" else 0.8)
    ]
    order = (*_KINDS[:2], "", _KINDS[2])
    return min(
        kinds, key=lambda c: order.index(c.meaning if c.meaning in order else ""), default=None
    )
