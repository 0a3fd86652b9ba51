"""The cells of one sheet as text, whatever kind of file they came from."""

from collections.abc import Mapping
from typing import NamedTuple

from components import limits
from components.language import Text
from components.problems import Place

Line = tuple[int, list[str]]
"""A row's number, as a spreadsheet shows it, and its cells stripped of surrounding spaces."""


class Grid(NamedTuple):
    sheet: str
    """The sheet's name; blank for a text file."""
    lines: list[Line]
    """The rows that are not empty."""
    hidden: bool = False
    faults: Mapping[tuple[int, int], str] = {}
    """Formula errors by row number and column index; `=` if no result was saved."""


def check_extent(rows: int, columns: int, place: Place) -> None:
    if rows > limits.TABLE_ROWS:
        raise limits.refuse(Text("rows in a table", "表の行数"), limits.TABLE_ROWS, place)
    if columns > limits.TABLE_COLUMNS:
        raise limits.refuse(Text("columns in a table", "表の列数"), limits.TABLE_COLUMNS, place)
    check_cells(rows * columns, place)


def check_cells(cells: int, place: Place) -> None:
    if cells > limits.TABLE_CELLS:
        raise limits.refuse(Text("cells in a file", "セルの数"), limits.TABLE_CELLS, place)


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
