"""Weigh whether a sheet's first row is its header, or a card."""

import re
from collections import Counter

from components.guessing import cell_kinds as kinds
from components.guessing.evidence import answer_score
from components.tables.contents import Contents, is_number, is_picture_name
from components.tables.grids import Grid
from components.tables.headings import find_header, read_heading, recognised
from components.tables.vocabulary import hints_in, meaning_of, meanings_of, says, words_of

_NUMERIC = {"stat", "count"}
_NO_HEADINGS = {"yes", "no", "draft", "unnamed", "placing", "sizing"}
_ROWS_COMPARED = 200


def header_score(grid: Grid) -> float:
    """Return a score above 0 for a header. Each of its cells is compared with those below it."""
    index = find_header(grid.lines)
    (_, row), below = grid.lines[index], grid.lines[index + 1 : index + 1 + _ROWS_COMPARED]
    headed = {at: cell for at, cell in enumerate(row) if cell}
    votes: Counter[str] = Counter()
    for at, cell in headed.items():
        column = Contents(cells[at] for _, cells in below if at < len(cells))
        if _counts_on(cell, row[at - 1] if at else "") and not column.share(_ends_in_a_digit):
            votes["known"] += 1
            continue
        votes[_vote(cell, column) if len(headed) > 1 else _lone_vote(cell, column)] += 1
    clues = {name: votes[name] / len(headed) for name in _VOTES}
    clues["names_a_field"] = len(headed) > 1 and recognised(row) > 0 and not _recurs(headed, below)
    # A table of figures has no heading above its rows' names.
    clues["starts_with_a_blank"] = not row[0] and all(cells[0] for _, cells in below)
    return answer_score("header", clues.__getitem__)


def first_row(grid: Grid) -> tuple[int, list[str]]:
    return grid.lines[find_header(grid.lines)]


_VOTES = ("known", "like_its_cells", "unlike_its_cells")


def _vote(cell: str, column: Contents) -> str:
    is_known = len(cell) < 30 and bool(meanings_of(cell) - _NO_HEADINGS or hints_in(cell))
    if is_known and _NUMERIC.issuperset(hints_in(cell) or [""]):
        is_known = column.share(kinds.is_words) < 0.7  # "Move" above words is a word like them
    if column.values[cell] > 1 or (cell in column.values and not is_known):
        return "like_its_cells"
    if _is_wordy(cell):  # few headings are as long as a phrase
        return "like_its_cells" if column.share(_is_a_phrase) > 0.3 else ""
    for kind in (_is_figure, is_picture_name, kinds.is_link):
        if kind(cell):
            return "like_its_cells" if column.share(kind) > 0.3 else ""
    if is_known:
        return "known"
    for kind in (_has_a_figure, _is_a_code):
        if kind(cell) and column.share(kind) > 0.6:
            return "like_its_cells"
    return "unlike_its_cells" if _stands_apart(cell, column) else ""


def _counts_on(cell: str, before: str) -> bool:
    """Return whether a cell is the next of a series, as "word2" is after "word1"."""
    stem = cell.rstrip("0123456789")
    number = cell[len(stem) :]
    return bool(stem) and 0 < len(number) < 3 and before == f"{stem}{int(number) - 1}"


def _ends_in_a_digit(cell: str) -> bool:
    return cell[-1].isdigit()


def _stands_apart(cell: str, column: Contents) -> bool:
    """Return whether the cells below are all of one kind, or a few that recur, and it is not."""
    for kind in (is_number, is_picture_name, kinds.is_link, _is_wordy, kinds.is_tick):
        if column.share(kind) > 0.7:
            return not kind(cell)
    return not column.filled or (column.filled >= 6 and column.variety < 0.35)


def _is_a_phrase(cell: str) -> bool:
    return _is_wordy(cell) or kinds.is_prose(cell)


def _lone_vote(cell: str, column: Contents) -> str:
    """A list of words may well start with "Age" or "Body", so only a word for a list is known."""
    words = words_of(cell)
    if read_heading(cell).field == "title" or (
        words and all(says(word, "list_of") for word in words)
    ):
        return "known"
    vote = _vote(cell, column)
    if not vote and len(words) > 1 and column.share(lambda c: words_of(c)[:1] == words[:1]) > 0.1:
        return "like_its_cells"  # "The Fool" above "The Hermit" and "The Tower"
    is_like_the_rest = vote == "known" and column.share(_is_a_word) > 0.7
    return "" if is_like_the_rest and meaning_of(cell) != "title" else vote


def _is_a_word(cell: str) -> bool:
    return kinds.is_brief(cell) and kinds.is_words(cell)


def _is_figure(cell: str) -> bool:
    return is_number(cell) and cell.lstrip("+-−$")[:1].isdigit()


def _is_a_code(cell: str) -> bool:
    """Return whether a cell is letters and then digits, such as "C1" or "BQ-12"."""
    return bool(re.fullmatch(r"[A-Za-z]{1,4}[-_]?\d{1,4}", cell))


def _has_a_figure(cell: str) -> bool:
    """Return whether a cell is words with a number among them, such as "draw 2"."""
    return " " in cell and any(map(_is_figure, cell.split()))


def _is_wordy(cell: str) -> bool:
    return kinds.is_long(cell) or (kinds.is_sentence(cell) and len(cell) > 8 and cell[-1] != "?")


def _recurs(headed: dict[int, str], below: list[tuple[int, list[str]]]) -> bool:
    """Return whether a word such as "Effect" is one of a column's kinds, and no heading."""
    words = {at: cell for at, cell in headed.items() if recognised([cell])}
    return all(
        sum(cell in cells[at : at + 1] for _, cells in below) > 1 for at, cell in words.items()
    )
