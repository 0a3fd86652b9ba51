"""Leave out the rows that are no cards: totals, headings of sections, and struck-out rows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.language import Text
from components.messages import tr, tr_n
from components.model.counts import parse_count
from components.patterns import lazy_pattern
from components.problems import Place, Problem, excerpt
from components.tables.grids import Grid, Line
from components.tables.headings import Column
from components.tables.total_rows import find_totals
from components.tables.vocabulary import hints_in, meaning_of, words_of

_FIGURE = lazy_pattern(r"[-+]?\d{1,15}(?:[.,]\d{1,20})?%?")
_MOST_LISTED = 20


def without_other_rows(
    lines: list[Line], columns: list[Column], grid: Grid, header: Place, problems: list[Problem]
) -> list[Line]:
    count = next((column.position for column in columns if "count" in column.fields), None)
    totals, lookalikes = find_totals(lines, count, {number for number, _ in grid.faults})
    sections = _sections(lines, grid, len(columns), count)
    names = {c.position for c in columns if meaning_of(c.heading) in ("title", "count")}
    crossed = {number for number, position in grid.struck_cells if position in names}
    struck = sorted(number for number in {*grid.struck, *crossed} if number > header.line)
    headers = _further_headers(lines, columns)
    problems += _header_problems(headers, dict(lines) if headers else {}, columns, header)
    if totals:
        why = tr("a total of the rows above")
        fix = tr("If it is a card, make it the first.")
        problems.append(rows_left_out("total-row", totals, why, fix, header))
    if lookalikes:
        problems.append(_printed_summary(lookalikes, header))
    if sections:
        why = tr("the heading of a section")
        fix = tr("If it is a card, fill in another cell.")
        problems.append(rows_left_out("section-row", sections, why, fix, header))
    if struck:
        why = tr("struck out")
        fix = tr("To print it, remove the line.")
        problems.append(rows_left_out("struck-row", struck, why, fix, header))
    dropped = {*totals, *sections, *crossed, *headers}
    return [line for line in lines if line[0] not in dropped] if dropped else lines


def rows_left_out(
    code: str, numbers: Sequence[int], why: Text, fix: Text, header: Place
) -> Problem:
    listed = ", ".join(row_ranges(numbers))
    message = tr_n(
        "Row {rows} is left out: {why}.",
        "Rows {rows} are left out: {why}.",
        len(numbers),
        rows=listed,
        why=why,
    )
    return Problem(code, message, fix, Place(header.file, numbers[0]), "warning", listed)


def _header_problems(
    numbers: list[int], rows: dict[int, list[str]], columns: list[Column], header: Place
) -> Iterator[Problem]:
    """Refuse a further header that renames a column: its cards would print under the old label."""
    fix = tr("Give each table a sheet or a file of its own.")
    labelled = [column for column in columns if "title" not in column.fields]
    for number in numbers:
        for column in labelled:
            cell = rows[number][column.position]
            if cell and words_of(cell) != words_of(column.heading):
                old, new = excerpt(column.heading, 30), excerpt(cell, 30)
                message = tr(
                    "A second table starts here, which has '{new}' in the column headed '{old}'.",
                    new=new,
                    old=old,
                )
                yield Problem("second-header", message, fix, Place(header.file, number), value=new)
                return
    if numbers:
        why = tr("the headings again")
        yield rows_left_out("second-header", numbers, why, fix, header)


def _printed_summary(numbers: Sequence[int], header: Place) -> Problem:
    listed = ", ".join(row_ranges(numbers))
    message = tr(
        "These rows look like a summary of the table, but print as cards: {rows}.", rows=listed
    )
    fix = tr("Label a total with just the word Total, and move other figures to another sheet.")
    return Problem("summary-row", message, fix, Place(header.file, numbers[0]), "warning", listed)


def row_ranges(numbers: Sequence[int]) -> list[str]:
    runs: list[list[int]] = []
    for number in numbers:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    shown = [f"{r[0]}–{r[-1]}" if len(r) > 2 else ", ".join(map(str, r)) for r in runs]
    if len(shown) > _MOST_LISTED:
        return [*shown[:_MOST_LISTED], "…"]
    return shown


def _further_headers(lines: list[Line], columns: list[Column]) -> list[int]:
    """Find the rows that repeat a known heading in its column, beside other words of headings."""
    repeating: dict[int, list[str]] = {}
    for column in columns:
        if meaning_of(column.heading):
            position, heading = column.position, column.heading
            repeating |= {number: cells for number, cells in lines if cells[position] == heading}
    return sorted(number for number, cells in repeating.items() if _is_header(cells, columns))


def _is_header(cells: list[str], columns: list[Column]) -> bool:
    if sum(cells[column.position] == column.heading for column in columns) >= 3:
        return True
    if any(_FIGURE.fullmatch(cell) or len(cell) > 40 for cell in cells):
        return False
    like_headings = [cell for cell in cells if hints_in(cell)]
    return len(like_headings) >= max(3, len(columns) / 2)


def _sections(lines: list[Line], grid: Grid, width: int, count: int | None) -> list[int]:
    """Find the rows of one cell that is merged across the table, or has words for a count."""
    spans = Counter(first for cell, first in grid.merged.items() if cell[0] == first[0])
    wide = {row for (row, _), further in spans.items() if further >= max(width - 1, 2)}
    lone = [(n, cells) for n, cells in lines if len(cells) - cells.count("") == 1 < width]
    return [n for n, cells in lone if n in wide or (count == 0 and parse_count(cells[0]) is None)]
