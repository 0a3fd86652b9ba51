"""Find the lists of cards that stand side by side on a sheet, past an empty column."""

from itertools import groupby, pairwise
from typing import NamedTuple

from components.language import fold
from components.language_tags import BY_NAME
from components.tables.grids import Line
from components.tables.headings import read_heading, read_translated
from components.tables.table_starts import caption_of
from components.tables.vocabulary import hints_in, meaning_of, words_of

_LAST_COLUMN = 1 << 20
_SMALL = 0.25
"""A table with fewer rows than this share of its neighbour's may be a key to that."""
_TITLES_TRIED = 20


class _Group(NamedTuple):
    """A run of columns between empty ones."""

    columns: range
    headings: list[str]
    caption: str
    titles: dict[int, str]
    """The cells under its title heading, by their index among the rows."""


def separate_lists(lines: list[Line], index: int) -> list[tuple[range, str]]:
    """Return the columns and the caption of each list, or nothing if there is only one.

    `index` is the header's. Columns that are no list of their own stay with those on their left.
    """
    header, rows = lines[index][1], lines[index + 1 :]
    if "" not in header:
        return []
    if (titles := sum(map(_is_title, header))) < 2:
        return [] if titles else _untitled_lists(header, rows)
    above = lines[index - 1][1] if index else []
    groups = [_group(columns, header, above, rows) for columns in _runs(lines[index:])]
    titled = [group for group in groups if group.titles]
    lists = titled[:1]
    for group in titled[1:]:
        if _are_separate(lists[-1], group, rows):
            lists.append(group)
    if len(lists) < 2:
        return []
    edges = [0, *(group.columns.start for group in lists[1:]), _LAST_COLUMN]
    return [(range(*ends), g.caption) for ends, g in zip(pairwise(edges), lists, strict=True)]


def _untitled_lists(header: list[str], rows: list[Line]) -> list[tuple[range, str]]:
    """Part two lists of nameless cards, if the shorter has only headings that the other has."""
    runs = _runs([(0, header)])
    if len(runs) != 2:
        return []
    left, right = ({fold(header[at]) for at in run} for run in runs)
    if min(len(left), len(right)) < 2 or not (left <= right or right <= left):
        return []
    shorter, longer = sorted((_filled_rows(run, rows) for run in runs), key=len)
    # More about some of the cards has holes, and may start anywhere.
    is_a_list = len(shorter) > 2 and shorter[0] <= 1 and shorter[-1] - shorter[0] < len(shorter)
    if not is_a_list or len(shorter) == len(longer):
        return []
    return [(range(runs[1].start), ""), (range(runs[1].start, _LAST_COLUMN), "")]


def _filled_rows(columns: range, rows: list[Line]) -> list[int]:
    return [n for n, (_, cells) in enumerate(rows) if any(cells[columns.start : columns.stop])]


def _is_title(heading: str) -> bool:
    return bool(heading) and "title" in (meaning_of(heading), *hints_in(heading)[:1])


def _runs(lines: list[Line]) -> list[range]:
    filled = sorted({n for _, cells in lines for n, cell in enumerate(cells) if cell})
    # Along a run, a column's position and its place in the list keep the same difference.
    runs = (list(run) for _, run in groupby(enumerate(filled), lambda pair: pair[1] - pair[0]))
    return [range(run[0][1], run[-1][1] + 1) for run in runs]


def _group(columns: range, header: list[str], above: list[str], rows: list[Line]) -> _Group:
    headings = header[columns.start : columns.stop]
    titles = {}
    if positions := [columns.start + n for n, cell in enumerate(headings) if _is_title(cell)]:
        at = positions[0]
        titles = {n: cells[at] for n, (_, cells) in enumerate(rows) if any(cells[at : at + 1])}
    return _Group(columns, headings, caption_of(above[columns.start : columns.stop]), titles)


def _are_separate(left: _Group, right: _Group, rows: list[Line]) -> bool:
    """Only plain evidence parts them, since a card must never lose half of its row."""
    if _is_another_side(right) or _is_another_side(left) or not _are_cards(right, left):
        return False
    if _is_key_to(right, left, rows) or _is_key_to(left, right, rows):
        return False
    if left.caption and right.caption and fold(left.caption) != fold(right.caption):
        # Captions may also head groups of one table's columns, but those don't repeat headings.
        return left.titles.keys() != right.titles.keys() or _share_headings(left, right)
    shorter, longer = sorted((left.titles, right.titles), key=len)
    if len(shorter) == len(longer) or len(shorter) < max(2, _SMALL * len(longer)):
        return False
    # A list of its own starts at the top and has no holes. More about some of the cards has.
    return len(shorter) == max(shorter) + 1


def _is_another_side(group: _Group) -> bool:
    """Return whether the columns are the backs or the translations of the cards beside them."""
    title = next(filter(_is_title, group.headings))
    if read_heading(title).lang or read_translated(title) or fold(group.caption) in BY_NAME:
        return True
    return "back" in (*hints_in(title), *hints_in(group.caption))


def _are_cards(group: _Group, beside: _Group) -> bool:
    """Names with nothing but a count are a summary."""
    meanings = {meaning_of(heading) for heading in group.headings}
    is_described = not meanings.isdisjoint(("text", "flavor", "image", "cost", "stat"))
    return is_described or _share_headings(group, beside)


def _share_headings(one: _Group, other: _Group) -> bool:
    others = set(map(words_of, other.headings))
    telling = (h for h in one.headings if h and not _is_title(h) and meaning_of(h) != "count")
    return any(words_of(heading) in others for heading in telling)


def _is_key_to(key: _Group, cards: _Group, rows: list[Line]) -> bool:
    """Return whether most of a table's names turn up among the cards, as a glossary's do."""
    if len(key.titles) > len(cards.titles):
        return False
    own = slice(cards.columns.start, cards.columns.stop)
    words = _spaced_words(" ".join(cell for _, cells in rows for cell in cells[own]))
    names = list(key.titles.values())[:_TITLES_TRIED]
    return sum(_spaced_words(name) in words for name in names) > len(names) / 2


def _spaced_words(text: str) -> str:
    """Return the words with a space around each, so that `in` finds only whole ones."""
    spaced = "".join(char if char.isalnum() else " " for char in text.casefold())
    return f" {' '.join(spaced.split())} "
