"""Read an XLS workbook into grids, with xlrd. It gives everything but the pictures."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any

import xlrd
from xlrd.compdoc import SIGNATURE, CompDoc

from components.tables.grids import Fault, Grid
from components.tables.workbooks.number_formats import NumberFormat, format_codes
from components.tables.workbooks.runs import PLAIN, Run, Style, font_style
from components.tables.workbooks.sheet import Sheet, Sheets

_BY_XLWT = b"\x5c\x00\x70\x00None    "
"""The author's record from xlwt, which saves an empty text as the result of every formula."""
_FIRST_CUSTOM_FORMAT = 50
_CURRENCY_FORMATS = (5, 6, 7, 8, 41, 42, 43, 44)
"""The built-in formats that a file spells out for its own region."""


def read_xls(data: bytes, name: str) -> list[Grid]:
    with _damage_as_value_error():
        book = xlrd.open_workbook(
            file_contents=_workbook_stream(data),
            logfile=io.StringIO(),
            formatting_info=True,
            on_demand=True,
            ragged_rows=True,
        )
    sheets = Sheets(name)
    reader = _Reader(book, _BY_XLWT in data)
    for index in range(book.nsheets):
        with _damage_as_value_error():
            source = book.sheet_by_index(index)
        sheet = sheets.add(source.name, bool(source.visibility))
        with sheet.excused_if_hidden():
            reader.read_sheet(source, sheet)
        book.unload_sheet(index)
    lost = b"\x89PNG\r\n" in data or b"\xff\xd8\xff\xe0" in data
    return [grid._replace(lost_pictures=lost) for grid in sheets.grids()]


@contextmanager
def _damage_as_value_error() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # xlrd meets damage with assertions and errors of every kind
        raise ValueError(error) from None


class _FollowedOnce(dict[int, int]):
    """The links from each sector to the next. Following one a second time is an error."""

    def __getitem__(self, sector: int) -> int:
        return self.pop(sector)


def _workbook_stream(data: bytes) -> bytes:
    """Take the workbook out of its container, where xlrd would follow a looped chain for ever."""
    container = CompDoc(data, logfile=io.StringIO())
    container.SSAT = _FollowedOnce(enumerate(container.SSAT))
    for name in ("Workbook", "Book"):
        memory, start, length = container.locate_named_stream(name)
        if memory and not memory.startswith(SIGNATURE, start):
            return bytes(memory[start : start + length])
    raise ValueError("another kind of document, or an XLSX file with a password")


class _Reader:
    def __init__(self, book: Any, uncalculated: bool) -> None:
        self._book, self._uncalculated = book, uncalculated
        self._fonts = {index: _style(font) for index, font in enumerate(book.font_list)}
        custom = {
            key: form.format_str
            for key, form in book.format_map.items()
            if form.format_str and (key >= _FIRST_CUSTOM_FORMAT or key in _CURRENCY_FORMATS)
        }
        codes = format_codes(custom, book.font_list[0].name if book.font_list else "")
        self._format = cache(lambda key: NumberFormat(codes.get(key, ""), bool(book.datemode)))

    def read_sheet(self, source: Any, sheet: Sheet) -> None:
        for row in range(source.nrows):
            for column, kind in enumerate(source.row_types(row)):
                if kind not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    self._read_cell(source, row, column, sheet)
        for column, layout in source.colinfo_map.items():
            if layout.hidden:
                sheet.hide_columns(column, 1)
        for top, below, left, beyond in source.merged_cells:
            sheet.merge((top + 1, left), (below, beyond - 1))

    def _read_cell(self, source: Any, row: int, column: int, sheet: Sheet) -> None:
        cell = (row + 1, column)
        kind = source.cell_type(row, column)
        value = source.cell_value(row, column)
        style = self._book.xf_list[source.cell_xf_index(row, column)]
        font, form = self._fonts.get(style.font_index, PLAIN), self._format(style.format_key)
        if kind == xlrd.XL_CELL_TEXT and not value and self._uncalculated:
            sheet.put_fault(cell, Fault("no-result"), font)
        elif kind == xlrd.XL_CELL_TEXT:
            changes = source.rich_text_runlist_map.get((row, column))
            runs = self._runs(value, font, changes) if changes else [Run(value, font)]
            sheet.put_text(cell, runs, form)
        elif kind == xlrd.XL_CELL_ERROR:
            sheet.put_fault(
                cell, Fault("error", xlrd.error_text_from_code.get(value, "#N/A")), font
            )
        elif kind == xlrd.XL_CELL_BOOLEAN:
            sheet.put_text(cell, [Run("TRUE" if value else "FALSE", font)])
        else:
            sheet.put_number(cell, float(value), font, form)

    def _runs(self, text: str, font: Style, changes: list[tuple[int, int]]) -> list[Run]:
        """Cut a text where its font changes. The offsets count UTF-16 units."""
        units = text.encode("utf-16-le", "replace")
        changes = sorted(changes)
        starts = [0, *(2 * offset for offset, _ in changes)]
        styles = [font, *(self._fonts.get(index, PLAIN) for _, index in changes)]
        return [
            Run(units[start:end].decode("utf-16-le", "replace"), style)
            for start, end, style in zip(starts, [*starts[1:], len(units)], styles, strict=True)
        ]


def _style(font: Any) -> Style:
    return font_style(
        b=font.weight >= 600,
        i=font.italic,
        u=font.underline_type,
        s=font.struck_out,
        sup=font.escapement == 1,
        sub=font.escapement == 2,
    )
