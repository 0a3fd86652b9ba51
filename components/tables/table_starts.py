"""Find the rows at which a further table starts, below the first one of a sheet."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from components.patterns import lazy_pattern
from components.tables.grids import Cell, Line
from components.tables.vocabulary import hints_in, meaning_of, words_of

_FIGURE = lazy_pattern(r"[-+]?\d{1,15}(?:[.,]\d{1,20})?%?")
_LONGEST_HEADING = 40
_LONGEST_CAPTION = 60
_DECORATION = " #=*_/-–—:：[]【】■"
_ROWS_COMPARED = 5
_MOST_TABLES = 200
_FEWEST_UNKNOWN_HEADINGS = 4
_SPACES_IN_A_SENTENCE = 3


class Start(NamedTuple):
    header: int
    """The index of the table's header among the lines."""
    caption: str
    """The caption in the line above that, if there is one."""


def caption_of(cells: list[str]) -> str:
    """Return the name that a row gives to the table below it, if it has just a few words."""
    filled = [cell for cell in cells if cell]
    if len(filled) != 1 or len(filled[0]) > _LONGEST_CAPTION or filled[0].endswith((".", "。")):
        return ""
    caption = " ".join(filled[0].strip(_DECORATION).split())
    return "" if _FIGURE.fullmatch(caption) else caption


def table_starts(
    lines: list[Line], index: int, has_caption: bool, merged: Mapping[Cell, Cell]
) -> list[Start]:
    """`index` is the first table's header, and `has_caption` is whether that has one."""
    starts: list[Start] = []
    header = lines[index][1]
    if len(header) - header.count("") < 2:
        return []
    top, headings = index, _telltales(header)
    for at in range(index + 2, len(lines)):
        # This runs for every row of every table, so the quick tests come first.
        number, cells = lines[at]
        above_number, above = lines[at - 1]
        is_apart = number > above_number + 1 or len(above) - above.count("") == 1
        if (not is_apart and headings.isdisjoint(cells)) or at < top + 2:
            continue
        below = lines[at + 1 : at + 1 + _ROWS_COMPARED]
        has_own_shape = number > above_number + 1 and _width(cells) != _width(header)
        is_plainly_one = has_own_shape and is_shaped_like_a_header(cells, below)
        if not (is_plainly_one or _is_further_header(cells, header, below, is_apart)):
            continue
        caption = _caption_above(lines, at, has_caption, merged) if at > top + 2 else ""
        # The same headings again, as at the top of each page, start no new table.
        is_repeat = cells == header or repeats_header(cells, header)
        if caption or not is_repeat or renamed_column(cells, header) is not None:
            starts.append(Start(at, caption))
            top, header, headings = at, cells, _telltales(cells)
    return starts if len(starts) < _MOST_TABLES else []


def is_shaped_like_a_header(cells: list[str], below: list[Line]) -> bool:
    """Go by no vocabulary: a header is an unbroken row of different words, above some sentences."""
    words = cells[: _width(cells)]
    if len(words) < _FEWEST_UNKNOWN_HEADINGS or len(set(words)) < len(words):
        return False
    if not all(word and " " not in word and _may_be_heading(word) for word in words):
        return False
    rows = [row for _, row in below[:2]]
    has_sentences = any(cell.count(" ") >= _SPACES_IN_A_SENTENCE for row in rows for cell in row)
    return has_sentences and all(_width(row) <= len(words) for row in rows)


def _width(cells: list[str]) -> int:
    return max((position for position, cell in enumerate(cells, 1) if cell), default=0)


def _telltales(header: list[str]) -> set[str]:
    """Return the words, in each usual case, that make a row worth a closer look."""
    words = {*header, "name", "title"} - {""}
    return {case(word) for word in words for case in (str, str.lower, str.upper, str.title)}


def _is_further_header(
    cells: list[str], header: list[str], below: list[Line], is_apart: bool
) -> bool:
    """Tell a row of headings from a card. `is_apart` is whether a gap or a caption is above it."""
    if repeats_header(cells, header):
        return True
    pairs = zip(cells, header, strict=False)
    repeated = [cell for cell, old in pairs if cell and cell.lower() == old.lower()]
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or not all(map(_may_be_heading, filled)):
        return False
    known = [cell for cell in filled if cell in repeated or meaning_of(cell)]
    has_title = any(meaning_of(cell) == "title" for cell in known)
    over_figures = [cell for n, cell in enumerate(cells) if cell and _are_figures(below, n)]
    if any(meaning_of(cell) == "title" for cell in repeated):
        return is_apart or len(known) > 1 or bool(over_figures)
    if not is_apart:
        return has_title and len(known) == len(filled) and (len(known) > 2 or bool(over_figures))
    if has_title and (len(known) >= max(2, len(filled) / 2) or over_figures):
        return True
    # "Monster, HP, Attack" has no known title, but no card has the word HP where numbers go.
    return any(cell in known for cell in over_figures)


def repeats_header(cells: list[str], header: list[str]) -> bool:
    """Return whether a row repeats a known heading in its column, beside other such words."""
    repeated = [cell for cell, old in zip(cells, header, strict=False) if cell and cell == old]
    if not any(map(meaning_of, repeated)):
        return False
    # In a table with no header, two cards may have a kind and some numbers in common.
    has_own_figures = any(_FIGURE.fullmatch(cell) and cell not in repeated for cell in cells)
    if len(repeated) >= 3 and not has_own_figures:
        return True
    if not all(map(_may_be_heading, cells)):
        return False
    like_headings = [cell for cell in cells if hints_in(cell)]
    return len(like_headings) >= max(3, (len(header) - header.count("")) / 2)


def renamed_column(cells: list[str], header: list[str]) -> int | None:
    """Return the first column whose cards would print under the wrong label, if any."""
    for position, (new, old) in enumerate(zip_longest(cells, header, fillvalue="")):
        both_titles = meaning_of(new) == meaning_of(old) == "title"
        if new and not both_titles and (words_of(new) or new) != (words_of(old) or old):
            return position
    return None


def _may_be_heading(cell: str) -> bool:
    return len(cell) <= _LONGEST_HEADING and not _FIGURE.fullmatch(cell)


def _are_figures(lines: list[Line], position: int) -> bool:
    filled = [cells[position] for _, cells in lines if any(cells[position : position + 1])]
    # The last of them may already be the next table's.
    return bool(filled) and all(map(_FIGURE.fullmatch, filled[:2]))


def _caption_above(
    lines: list[Line], at: int, is_expected: bool, merged: Mapping[Cell, Cell]
) -> str:
    """A lone cell that just ends the table above is a card that has only a name."""
    (before, _), (number, cells), (following, _) = lines[at - 2 : at + 1]
    caption = caption_of(cells)
    if not caption:
        return ""
    position = next(n for n, cell in enumerate(cells) if cell)
    is_marked = caption != cells[position] or (number, position + 1) in merged
    is_nearer_below = number - before > following - number
    is_between = number - before == following - number
    stands_apart = is_nearer_below or (is_between and (is_expected or number > before + 1))
    return caption if is_marked or stands_apart else ""
