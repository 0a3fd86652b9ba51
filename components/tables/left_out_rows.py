"""Leave out the rows that are no cards: totals, headings of sections, and struck-out rows."""

from collections import Counter
from collections.abc import Iterator, Sequence

from components.language import Text
from components.messages import tr, tr_n
from components.model.counts import parse_count
from components.problems import Place, Problem, excerpt
from components.tables.column_notes import column_notes
from components.tables.grids import Grid, Line
from components.tables.headings import Column
from components.tables.table_starts import renamed_column, repeats_header
from components.tables.total_rows import find_totals
from components.tables.vocabulary import meaning_of

_MOST_LISTED = 20


def without_other_rows(
    lines: list[Line], columns: list[Column], grid: Grid, header: Place, problems: list[Problem]
) -> list[Line]:
    count = next((column.position for column in columns if "count" in column.fields), None)
    totals, lookalikes = find_totals(lines, count, {number for number, _ in grid.faults})
    sections = _sections(lines, grid, columns, count)
    names = {c.position for c in columns if meaning_of(c.heading) in ("title", "count")}
    crossed = {number for number, position in grid.struck_cells if position in names}
    struck = sorted(number for number in {*grid.struck, *crossed} if number > header.line)
    headers = _further_headers(lines, _headings(columns))
    problems += _header_problems(headers, dict(lines) if headers else {}, columns, header)
    notes = (
        [number for number in column_notes(lines) if number not in headers] if header.line else []
    )
    if notes:
        why = tr("notes on the columns")
        fix = tr("If it is a card, move it further down.")
        problems.append(rows_left_out("column-notes", notes, why, fix, header))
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
    dropped = {*totals, *sections, *crossed, *headers, *notes}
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
    headings = _headings(columns)
    labelled = {column.position for column in columns if "title" not in column.fields}
    for number in numbers:
        cells = [cell if n in labelled else "" for n, cell in enumerate(rows[number])]
        if (position := renamed_column(cells, headings)) is not None:
            old, new = excerpt(headings[position], 30), excerpt(cells[position], 30)
            message = tr(
                "A second table starts here, which has '{new}' in the column headed '{old}'.",
                new=new,
                old=old,
            )
            fix = tr(
                "Give each table a deck of its own, and name the table with 'sheet'; pnp list --game FILE shows their names. Or give each a sheet or a file."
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


def _headings(columns: list[Column]) -> list[str]:
    """Return the headings as a row."""
    named = {column.position: column.heading for column in columns}
    return [named.get(position, "") for position in range(max(named, default=0) + 1)]


def _further_headers(lines: list[Line], headings: list[str]) -> list[int]:
    """Find the rows that repeat a known heading in its column, beside other words of headings."""
    known = set(filter(meaning_of, headings))
    repeating = (line for line in lines if not known.isdisjoint(line[1]))
    return [number for number, cells in repeating if repeats_header(cells, headings)]


def _sections(lines: list[Line], grid: Grid, columns: list[Column], count: int | None) -> list[int]:
    """Find the rows of one cell that is merged across the table, or has words for a count."""
    width = len(columns)
    spans = Counter(first for cell, first in grid.merged.items() if cell[0] == first[0])
    wide = {row for (row, _), further in spans.items() if further >= max(width - 1, 2)}
    lone = [(n, cells) for n, cells in lines if len(cells) - cells.count("") == 1 < width]
    counts_first = count == min((column.position for column in columns), default=0)
    worded = {n for n, cells in lone if counts_first and parse_count(cells[count or 0]) is None}
    return [n for n, _ in lone if n in wide or n in worded]
