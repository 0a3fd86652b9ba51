"""Gather one sheet's cells into a grid, within the size limits, whatever the kind of workbook."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from components import limits
from components.messages import tr
from components.numbers import Number
from components.problems import FileError, Place, Problem
from components.tables.grids import Cell, Fault, Grid, check_cells, check_extent
from components.tables.workbooks.anchors import Axis
from components.tables.workbooks.archive import Allowance
from components.tables.workbooks.number_formats import NumberFormat
from components.tables.workbooks.runs import Run, Style, plain_and_tagged, tidy
from components.tables.workbooks.shown_numbers import marks_negative, printed, shown_number

T = TypeVar("T")


def _in_rows(by_cell: dict[Cell, T], rows: set[int]) -> dict[Cell, T]:
    return {cell: value for cell, value in by_cell.items() if cell[0] in rows}


class Sheet:
    def __init__(self, name: str, hidden: bool, file: str, allowance: Allowance) -> None:
        self.name, self.hidden = name, hidden
        self.place = Place(f"{file}[{name}]")
        self.heights = Axis(limits.TABLE_ROWS, 15)
        self.widths = Axis(limits.TABLE_COLUMNS, 48)
        self._hidden_columns: set[int] = set()
        self.over_limit: Problem | None = None
        self._allowance = allowance
        self._rows: dict[int, dict[int, str]] = {}
        self._last_row = self._width = 0
        self._struck: set[Cell] = set()
        self._ranges: list[tuple[Cell, Cell]] = []
        self._faults: dict[Cell, Fault] = {}
        self._numbers: dict[Cell, Number] = {}
        self._rich: dict[Cell, str] = {}
        self._pictures: dict[Cell, bytes] = {}
        self._unknown_formats: dict[Cell, str] = {}

    @contextmanager
    def excused_if_hidden(self) -> Iterator[None]:
        try:
            yield
        except FileError as error:
            self.excuse_if_hidden(error)

    def excuse_if_hidden(self, error: FileError) -> None:
        """Leave a hidden sheet unread if it is over a limit, where a visible one is refused."""
        if not self.hidden:
            raise error
        self.over_limit = error.problems[0]

    def spend(self, characters: int) -> None:
        self._allowance.spend(characters, self.place)

    def put_text(self, cell: Cell, runs: Sequence[Run], form: NumberFormat | None = None) -> None:
        if form and not form.keeps_text and runs:
            first, *others = (Run(text, runs[0].style) for text in form.around_text)
            self.spend(sum(len(run.text) + 1 for run in runs) * len(others))
            runs = [first, *(run for after in others for run in (*runs, after))]
        if len(runs) == 1 and not runs[0].style:
            self.spend(len(runs[0].text))
            text = tidy(runs[0].text)
        else:
            self.spend(sum(len(run.text) + 8 for run in runs))
            text, tagged = plain_and_tagged(runs)
            if tagged:
                self._rich[cell] = tagged
            elif not text and any(run.text.strip() for run in runs):
                self._struck.add(cell)
        if text:
            self._put(cell, text)

    def put_number(self, cell: Cell, value: float, style: Style, form: NumberFormat) -> None:
        text, followed = form.show(value)
        if not form.is_date(value):
            marked = value < 0 and marks_negative(text, form.show(-value)[0])
            self.put_shown_number(cell, value, Run(text, style), marked)
            if not followed and "s" not in style:
                self._unknown_formats[cell] = form.code
        elif followed:
            self.put_text(cell, [Run(text, style)])
        else:  # the bare number would be a count of days
            self.put_fault(cell, Fault("date-format", form.code), style)

    def put_shown_number(self, cell: Cell, value: float, shown: Run, marked: bool) -> None:
        """`marked` is whether the cell's format gives a negative number a sign or a word."""
        text = printed(shown.text, value, marked)
        self.put_text(cell, [Run(text, shown.style)])
        if text.isdecimal() or "s" in shown.style:
            return
        if (number := shown_number(text, value)) is not None:
            self._numbers[cell] = number

    def put_fault(self, cell: Cell, fault: Fault, style: Style) -> None:
        if "s" in style:
            self._struck.add(cell)
        else:
            self._put(cell, "")
            self._faults[cell] = fault
            self._numbers.pop(cell, None)

    def put_picture(self, cell: Cell, picture: bytes) -> None:
        self._put(cell, self._rows.get(cell[0], {}).get(cell[1], ""))
        self._pictures[cell] = picture

    def float_picture(self, x: tuple[float, float], y: tuple[float, float], picture: bytes) -> None:
        """Give a picture to the cell under it. `x` and `y` are its edges, in points."""
        row, column = self.heights.holder(*y), self.widths.holder(*x)
        if row is not None and column is not None:
            self.put_picture((row + 1, column), picture)

    def hide_columns(self, first: int, count: int) -> None:
        self._hidden_columns.update(range(max(first, 0), min(first + count, limits.TABLE_COLUMNS)))

    def merge(self, first: Cell, last: Cell) -> None:
        self._ranges.append((first, last))

    def _put(self, cell: Cell, text: str) -> None:
        number, column = cell
        if number > self._last_row or column >= self._width:
            rows, width = max(number, self._last_row), max(column + 1, self._width)
            check_extent(rows, width, self.place)
            cells = self._allowance.cells + rows * width - self._last_row * self._width
            check_cells(cells, self.place)
            self._allowance.cells = cells
            self._last_row, self._width = rows, width
        if number < 1 or column < 0:
            raise ValueError("a cell before the first")
        self._rows.setdefault(number, {})[column] = text

    def grid(self) -> Grid:
        if not self.over_limit:
            with self.excused_if_hidden():
                return self._grid()
        return Grid(self.name, [], self.hidden, over_limit=self.over_limit)

    def _grid(self) -> Grid:
        merged = self._covered_cells()
        self._empty_covered_cells(merged)
        struck = self._struck_rows(merged)
        kept = {number for number, row in self._rows.items() if row} - struck
        merged = _in_rows(merged, kept)
        for cell, first in merged.items():
            if cell[1] == first[1]:
                self._repeat(first, cell)
        return Grid(
            self.name,
            [(number, self._cells_of(number)) for number in sorted(kept)],
            self.hidden,
            _in_rows(self._faults, kept),
            _in_rows(self._rich, kept),
            _in_rows(self._pictures, kept),
            merged,
            sorted(struck),
            _in_rows(self._unknown_formats, kept),
            struck_cells={cell for cell in self._struck if cell[0] in kept},
            numbers=_in_rows(self._numbers, kept),
            hidden_columns=self._hidden_columns,
        )

    def _cells_of(self, number: int) -> list[str]:
        row = self._rows[number]
        return [row.get(column, "") for column in range(self._width)]

    def _struck_rows(self, merged: dict[Cell, Cell]) -> set[int]:
        """Return the rows in which all is struck out, but for cells shared with later rows."""
        shared = {first for cell, first in merged.items() if cell[0] != first[0]}
        struck = set()
        for number in {number for number, _ in self._struck}:
            row = self._rows.get(number, {})
            left = {(number, n) for n, text in row.items() if text or (number, n) in self._faults}
            if left <= shared:
                struck.add(number)
        return struck

    def _covered_cells(self) -> dict[Cell, Cell]:
        """Map each further cell of a range to its first, in the rows that hold anything."""
        numbers = sorted(self._rows)
        merged: dict[Cell, Cell] = {}
        count = 0
        for first, (bottom, right) in self._ranges:
            rows = numbers[bisect_left(numbers, first[0]) : bisect_left(numbers, bottom + 1)]
            columns = range(first[1], min(right + 1, self._width))
            count += len(rows) * max(len(columns), 1)
            check_cells(count, self.place)
            merged |= {(n, c): first for n in rows for c in columns if (n, c) != first}
        return merged

    def _empty_covered_cells(self, merged: dict[Cell, Cell]) -> None:
        """Drop what a merge hides. A picture is not hidden, and goes to the range's first cell."""
        for cell, first in merged.items():
            self._rows[cell[0]].pop(cell[1], None)
            for notes in (self._faults, self._rich, self._unknown_formats, self._numbers):
                notes.pop(cell, None)
            if picture := self._pictures.pop(cell, None):
                self.put_picture(first, picture)

    def _repeat(self, first: Cell, cell: Cell) -> None:
        text = self._rows.get(first[0], {}).get(first[1], "")
        self.spend(len(text))
        self._rows[cell[0]][cell[1]] = text
        if first in self._rich:
            self._rich[cell] = self._rich[first]
        if first in self._numbers:
            self._numbers[cell] = self._numbers[first]
        if first in self._faults:
            self._faults[cell] = self._faults[first]
        if first in self._pictures:
            self._pictures[cell] = self._pictures[first]


class Sheets:
    """A workbook's sheets. Hidden ones have an allowance apart, so they can't use up the others'."""

    def __init__(self, file: str) -> None:
        self._file = file
        self._sheets: list[Sheet] = []
        self._allowances = {False: Allowance(), True: Allowance()}

    def add(self, name: str, hidden: bool) -> Sheet:
        if len(self._sheets) == limits.WORKBOOK_SHEETS:
            what = tr("sheets in a workbook")
            raise limits.refuse(what, limits.WORKBOOK_SHEETS, Place(self._file))
        self._sheets.append(Sheet(name, hidden, self._file, self._allowances[hidden]))
        return self._sheets[-1]

    def grids(self) -> list[Grid]:
        return [sheet.grid() for sheet in self._sheets]
