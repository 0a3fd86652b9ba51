"""Find the texts that a bare comma has cut in two, in a file that was typed by hand."""

import re
from collections.abc import Mapping

from components.messages import tr
from components.problems import Place, Problem, excerpt
from components.tables.left_out_rows import row_ranges

_PUNCTUATION = ",;"
_OPENING, _CLOSING = "(（[{", ")）]}"
_MOST_SPACED = 0.05
"""The share of the other rows' cells that may follow a stray space."""


def rejoined(
    long: Mapping[int, list[str]], others: list[list[str]], width: int, mark: str
) -> dict[int, list[str]]:
    """Return those of the `long` rows that fit the header once their texts are whole again.

    All cells are as they stand in the file, with their spaces and quotes.
    """
    later_cells = [cell for cells in others for cell in cells[1:] if cell.strip()]
    spaced = sum(cell.startswith(" ") for cell in later_cells)
    if mark not in _PUNCTUATION or not later_cells or spaced > _MOST_SPACED * len(later_cells):
        return {}
    joined = {number: _joined(cells, mark) for number, cells in long.items()}
    return {number: cells for number, cells in joined.items() if len(cells) == width}


def _joined(pieces: list[str], mark: str) -> list[str]:
    cells = pieces[:1]
    for piece in pieces[1:]:
        if _continues(cells[-1], piece):
            cells[-1] += mark + piece
        else:
            cells.append(piece)
    return cells


def _continues(text: str, piece: str) -> bool:
    """A comma is punctuation if a space follows it, or if it stands inside brackets."""
    is_quoted = any(each.lstrip().startswith('"') for each in (text, piece))
    if is_quoted or not (text.strip() and piece.strip()):
        return False
    is_in_brackets = sum(map(text.count, _OPENING)) > sum(map(text.count, _CLOSING))
    return is_in_brackets or bool(re.match(r" \S", piece))


def rejoined_warning(rows: Mapping[int, list[str]], mark: str, name: str) -> Problem:
    first = min(rows)
    text = next(cell for cell in rows[first] if mark in cell and not cell.startswith('"'))
    numbers = ", ".join(row_ranges(sorted(rows)))
    message = tr(
        "'{text}' has a '{mark}' but no quotes, and is read as one cell. Such rows: {rows}.",
        text=excerpt(text, 50),
        mark=mark,
        rows=numbers,
    )
    fix = tr("Put double quotes around such a text, so that other programs read it too.")
    return Problem("unquoted-text", message, fix, Place(name, first), "warning", numbers)
