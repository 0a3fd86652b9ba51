"""Leave out the rows that start with `#` or `//`, or lie between `/*` and `*/`, which other tools take for comments."""

from components.messages import tr
from components.model.counts import parse_count
from components.patterns import lazy_pattern
from components.problems import Place, Problem
from components.tables.grids import Line
from components.tables.headings import HEADER_WITHIN, find_header, recognised
from components.tables.left_out_rows import rows_left_out
from components.tables.vocabulary import meaning_of

_MARKS = ("#", "//", ";")
_CLEAR = lazy_pattern(r"//|#+\s+(?!of\b)[^\d\s]|##|#[-=*]{2}|;\s")
"""A card may be called #1, #ff0000, #winning or "# of players"."""


def header_below_comments(lines: list[Line]) -> int:
    """Return the header's index. A comment above it may have as many commas as it has."""
    top = lines[:HEADER_WITHIN]
    start = next((n for n, (_, cells) in enumerate(top) if not cells[0].startswith(_MARKS)), 0)
    # A header may itself start with #.
    if start and recognised(top[start][1]) > max(recognised(cells) for _, cells in top[:start]):
        return start + find_header(lines[start:])
    return find_header(lines)


def without_comments(
    lines: list[Line], header: list[str], place: Place, problems: list[Problem]
) -> list[Line]:
    marked = [line for line in lines if line[1][0].startswith(_MARKS)]
    first = meaning_of(header[0]) if marked and header else ""
    # Rules text may start with a Markdown heading, and so may every cell of a column.
    if len(marked) == len(lines) or len(header) == 1:
        return lines
    if _are_signs([cells[0] for _, cells in lines]):
        return lines
    singles = (number for number, cells in marked if _is_comment(cells, first))
    comments = sorted({*singles, *_in_blocks(lines)})
    if not comments:
        return lines
    fix = tr("If it is a card, remove the mark at its start.")
    problems.append(rows_left_out("comment-row", comments, tr("a comment"), fix, place))
    dropped = set(comments)
    return [line for line in lines if line[0] not in dropped]


def _are_signs(firsts: list[str]) -> bool:
    """In a column of `+`, `-` and `*`, a `//` is one more sign."""
    return all(cell and not any(map(str.isalnum, cell)) for cell in firsts)


def _in_blocks(lines: list[Line]) -> list[int]:
    """A block that is never closed is no comment, since it would take every card below it."""
    found: list[int] = []
    block: list[int] = []
    for number, cells in lines:
        if block or cells[0].startswith("/*"):
            block.append(number)
            if "".join(cells).endswith("*/"):
                found, block = found + block, []
    return found


def _is_comment(cells: list[str], first_column: str) -> bool:
    """`first_column` is what the heading above the marked cell means."""
    if first_column == "count":
        return parse_count(cells[0]) is None
    if first_column in ("text", "flavor") or "\n" in cells[0]:
        return cells[0].startswith("//")
    # "#1 Fan" is a title, and "#fff" a colour. A remark has nothing beside it.
    is_remark = cells[0] == "#" or (cells[0][1:2].isalpha() and " " in cells[0])
    return bool(_CLEAR.match(cells[0])) or (is_remark and not any(cells[1:]))
