"""Mend the rows that a line break has cut in pieces, in a file that puts no quotes around texts."""

from components.messages import tr
from components.problems import Place, Problem
from components.tables.contents import is_number
from components.tables.grids import Line
from components.tables.left_out_rows import row_ranges

_MOST_PIECES = 12


def with_whole_rows(
    lines: list[Line], width: int, name: str, problems: list[Problem]
) -> list[Line]:
    """Join short rows that are as wide as the header together, and have their figures in place."""
    full = [cells for _, cells in lines if len(cells) == width]
    if len(full) == len(lines) or 2 * len(full) < len(lines):
        return lines
    figures = [at for at in range(width) if _has_only_figures([cells[at] for cells in full])]
    whole: list[Line] = []
    mended, index = [], 0
    while index < len(lines):
        number, cells = lines[index]
        row, pieces = _joined(lines[index : index + _MOST_PIECES], width)
        # Two short cards may add up by chance. Then no figures follow the break.
        later = [row[at] for at in figures if at >= len(cells)] if pieces else []
        if _has_only_figures(later) and len(cells) - 1 not in figures:
            whole.append((number, row))
            mended.append(number)
            index += pieces
        else:
            whole.append((number, cells))
            index += 1
    if mended:
        problems.append(_mended(mended, name))
    return whole


def _joined(lines: list[Line], width: int) -> tuple[list[str], int]:
    """Return the row that the first few lines make, and how many they are, or else 0."""
    row = lines[0][1]
    for pieces, (_, cells) in enumerate(lines[1:], start=2):
        if len(row) >= width or len(cells) >= width:
            break
        row = [*row[:-1], f"{row[-1]}\n{cells[0]}".strip(), *cells[1:]]
        if len(row) == width:
            return row, pieces
    return [], 0


def _has_only_figures(cells: list[str]) -> bool:
    return any(cells) and all(map(is_number, filter(None, cells)))


def _mended(numbers: list[int], name: str) -> Problem:
    rows = ", ".join(row_ranges(numbers))
    message = tr(
        "In these rows, a text goes on in the next line, so pnp joined them: {rows}.", rows=rows
    )
    fix = tr("Put double quotes around a text that has a line break in it.")
    return Problem("broken-row", message, fix, Place(name, numbers[0]), "warning", rows)
