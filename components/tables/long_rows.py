"""Deal with the rows of a text file that have more cells than its header."""

from components.messages import tr
from components.problems import Place, Problem, excerpt
from components.tables.grids import Line, column_letters
from components.tables.left_out_rows import row_ranges

_FEWEST = 3
_LEAST_SHARE = 1 / 3
_FIX = tr("Put double quotes around text that has the delimiter in it, or add a heading.")


def within_header(lines: list[Line], width: int, name: str, problems: list[Problem]) -> list[Line]:
    """Return the rows that can be read, and report the others.

    A longer row usually has a delimiter in its text, which shifts the later cells.
    """
    long = [line for line in lines if len(line[1]) > width and any(line[1][width:])]
    if not long:
        return lines
    numbers = {number for number, _ in long}
    fitting = [line for line in lines if line[0] not in numbers]
    if _lacks_a_heading(long, fitting, width):
        problems.append(_unheaded(long, width, name))
        return lines
    problems += [_extra_cells(line, width, name) for line in long]
    return fitting


def _lacks_a_heading(long: list[Line], fitting: list[Line], width: int) -> bool:
    """Return whether many rows have one more cell, and nothing shows that a text was cut in two."""
    if len(long) < max(_FEWEST, _LEAST_SHARE * (len(long) + len(fitting))):
        return False
    if any(any(cells[width + 1 :]) for _, cells in long):
        return False
    for position in range(width + 1):
        usual = {_kind(cells[position]) for _, cells in fitting if any(cells[position:][:1])}
        here = {_kind(cells[position]) for _, cells in long if cells[position]}
        # The second half of a sentence starts in lower case, and pushes words among the numbers.
        if (usual and not here <= usual) or (not usual and position and "lower" in here):
            return False
    # Half of a number that has a decimal comma, or of "1, 2 or 3", starts with a digit.
    ends = ((cells[width - 1], cells[width]) for _, cells in long)
    return not any(last[-1:].isdigit() and extra[0].isdigit() for last, extra in ends)


def _kind(cell: str) -> str:
    if cell.lstrip("+-").isdecimal():
        return "number"
    return "lower" if cell[0].islower() else "other"


def _unheaded(long: list[Line], width: int, name: str) -> Problem:
    rows = ", ".join(row_ranges([number for number, _ in long]))
    message = tr(
        "Column {column} has no heading, but these rows have a cell in it: {rows}.",
        column=column_letters(width),
        rows=rows,
    )
    return Problem("extra-cells", message, _FIX, Place(name, long[0][0]), "warning", rows)


def _extra_cells(line: Line, width: int, name: str) -> Problem:
    number, cells = line
    shown = excerpt(next(filter(None, cells[width:])), 30)
    message = tr(
        "This row has more cells than the header's {width}: '{cell}' has no column.",
        width=width,
        cell=shown,
    )
    return Problem("extra-cells", message, _FIX, Place(name, number), value=shown)
