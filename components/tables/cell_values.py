"""Gather what a table knows of its cells beyond their text, which scores and counts need."""

from collections.abc import Iterator, Mapping

from components.language import fold
from components.messages import tr
from components.model.counts import parse_count
from components.numbers import Number
from components.patterns import lazy_pattern
from components.problems import Place, Problem
from components.tables.body import Body
from components.tables.grids import Cell, column_letters
from components.tables.headings import Column
from components.tables.typed_numbers import TypedColumn, UnclearNumberError, raised_digits, readings

_TAG = lazy_pattern(r"</?(?:b|i|u)>")
_RAISED_PART = lazy_pattern(r"\d.*<su[pb]>|</su[pb]>.*\d")

Known = Iterator[tuple[Cell, Number | Problem]]


def cell_values(
    body: Body, faults: Mapping[Cell, Problem]
) -> dict[int, dict[str, Number | Problem]]:
    """Return, by row and field, a cell's true number or the reason why it has none."""
    known = dict(_typed_counts(body))
    for overriding in (body.grid.numbers.items(), _footnotes(body), _twins(body), faults.items()):
        known.update(overriding)
    # Formulas read the English of a translated field.
    fields = {c.position: c.fields for c in body.columns if c.lang in ("", "en")}
    values: dict[int, dict[str, Number | Problem]] = {}
    for (number, position), value in known.items():
        for field in fields.get(position, ()):
            values.setdefault(number, {})[field] = value
    return values


def _typed_counts(body: Body) -> Known:
    """Read the counts that depend on their column's convention, such as `1,000`."""
    position = next((c.position for c in body.columns if "count" in c.fields), None)
    if position is None:
        return
    typed = {number: cells[position] for number, cells in body.lines}
    column = TypedColumn(typed.values(), body.grid.syntax)
    for number, cell in typed.items():
        if parse_count(cell) is not None:
            continue
        try:
            if (count := column.number(cell)) is not None:
                yield (number, position), count
        except UnclearNumberError as error:
            yield (number, position), _problem(error, body, (number, position))


def _footnotes(body: Body) -> Known:
    """Find the numbers with a digit that a workbook's font raises: 3¹ is stored as 31."""
    rows = dict(body.lines) if body.grid.rich else {}
    for (number, position), markup in body.grid.rich.items():
        if number in rows and _RAISED_PART.search(markup) and readings(rows[number][position]):
            error = raised_digits(_TAG.sub("", markup))
            yield (number, position), _problem(error, body, (number, position))


def _twins(body: Body) -> Known:
    """Find the cells that a formula can't name, as a later column has the same heading."""
    first: dict[str, Column] = {}
    for column in sorted(body.columns):
        heading = body.header[column.position]
        earlier = first.setdefault(fold(heading), column)
        if not heading or earlier is column or "count" in earlier.fields:
            continue
        one, other = column_letters(earlier.position), column_letters(column.position)
        message = tr(
            "Columns {one} and {other} are both headed '{heading}', and differ.",
            one=one,
            other=other,
            heading=heading,
        )
        fix = tr("Rename one.")
        problem = Problem("duplicate-column", message, fix, body.place)
        for number, cells in body.lines:
            if cells[column.position] not in ("", cells[earlier.position]):
                yield (number, earlier.position), problem


def _problem(error: UnclearNumberError, body: Body, cell: Cell) -> Problem:
    place = Place(body.place.file, cell[0], body.header[cell[1]])
    return Problem("unclear-number", error.message, error.fix, place)
