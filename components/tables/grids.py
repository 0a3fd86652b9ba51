"""The cells of one sheet as text, whatever kind of file they came from."""

from collections.abc import Collection, Mapping
from typing import Literal, NamedTuple

from components import limits
from components.messages import tr
from components.numbers import Number, Syntax
from components.problems import Place, Problem

Line = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells stripped of surrounding spaces."""
Cell = tuple[int, int]
"""A row's number and a column's index."""


class Fault(NamedTuple):
    """Why a cell has no usable value."""

    kind: Literal["no-result", "error", "image", "not-a-formula", "date-format"]
    detail: str = ""
    """The error's name, the text that was mistaken for a formula, or the format's code."""


class Grid(NamedTuple):
    sheet: str
    """The sheet's name; blank for a text file."""
    lines: list[Line]
    """The rows that are not empty."""
    hidden: bool = False
    faults: Mapping[Cell, Fault] = {}
    rich: Mapping[Cell, str] = {}
    """The cells that have bold, italics or the like, with tags such as `<b>` around those parts."""
    pictures: Mapping[Cell, bytes] = {}
    """The picture file that lies in each cell."""
    merged: Mapping[Cell, Cell] = {}
    """For each further cell of a merged range, its first. `lines` repeats it down, not across."""
    struck: Collection[int] = ()
    """The rows whose every cell is struck out. They are not in `lines`."""
    unknown_formats: Mapping[Cell, str] = {}
    """The number formats that could not be followed. Those cells show the bare number."""
    struck_cells: Collection[Cell] = ()
    """The cells of `lines` that are blank because all of their text is struck out."""
    lost_pictures: bool = False
    """Whether the workbook has pictures that can't be read."""
    header_first: bool = False
    """Whether the first line is known to be the header."""
    over_limit: Problem | None = None
    """Why a hidden sheet was not read. It has no `lines`, and is an error only if it is asked for."""
    numbers: Mapping[Cell, Number] = {}
    """The number that each of a workbook's numeric cells shows, unless its text is just digits."""
    syntax: Syntax = ""
    hidden_columns: Collection[int] = ()
    """The columns that the spreadsheet doesn't show. They are read as any other is."""
    delimiter: str = ""
    """That of a text file, where a stray one shifts a row's cells."""
    rejoined: Mapping[int, list[str]] = {}
    """The rows with a bare delimiter in a text, each as its cells stand in the file."""


def check_extent(rows: int, columns: int, place: Place) -> None:
    if rows > limits.TABLE_ROWS:
        raise limits.refuse(tr("rows in a table"), limits.TABLE_ROWS, place)
    if columns > limits.TABLE_COLUMNS:
        raise limits.refuse(tr("columns in a table"), limits.TABLE_COLUMNS, place)
    check_cells(rows * columns, place)


def check_cells(cells: int, place: Place) -> None:
    if cells > limits.TABLE_CELLS:
        raise limits.refuse(tr("cells in a file"), limits.TABLE_CELLS, place)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
