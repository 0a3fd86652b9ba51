"""Read an ODS workbook into grids, with each cell as the spreadsheet displayed it.

The file stores the displayed text, and a repeat count for each row and cell. It is parsed as a
stream, so that each repeat is checked against the limits before it is expanded.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from xml.parsers import expat

from components import limits
from components.problems import FileError
from components.tables.grids import Cell, Fault, Grid, check_cells, check_extent
from components.tables.workbooks.anchors import Axis
from components.tables.workbooks.archive import Archive
from components.tables.workbooks.formula_results import formula_fault
from components.tables.workbooks.ods_styles import Attributes, Styles, points
from components.tables.workbooks.runs import PLAIN, Run, Style
from components.tables.workbooks.sheet import Sheet, Sheets
from components.tables.workbooks.shown_numbers import has_minus

_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_SKIPPED = ("office:annotation", "table:shapes", "text:ruby-text")
_COLUMNS = "table:number-columns-repeated"
_SPANNED_ROWS, _SPANNED_COLUMNS = "table:number-rows-spanned", "table:number-columns-spanned"
_VALUES = ("office:string-value", "office:value", "office:date-value", "office:boolean-value")
_NUMBER_TYPES = ("float", "percentage", "currency")
_RANGE_NAME = re.compile(rb'<table:(?:named-\w+|database-range) table:name="([^"]*)"')


def read_ods(archive: Archive) -> list[Grid]:
    xml = archive.read_xml("content.xml")
    if b"office:spreadsheet" not in xml:
        raise ValueError("another kind of OpenDocument file")
    check_cells(xml.count(b"<") // 8, archive.place)
    styles = Styles()
    if "styles.xml" in archive.parts:
        with suppress(expat.ExpatError):
            _parse(archive.read_xml("styles.xml"), styles.start, styles.end, styles.characters)
    names = {name.decode(errors="replace").lower() for name in _RANGE_NAME.findall(xml)}
    reader = _Reader(archive, styles, names)
    _parse(xml, reader.start, reader.end, reader.characters)
    return reader.sheets.grids()


def _parse(
    xml: bytes,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None],
    characters: Callable[[str], None],
) -> None:
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = characters
    parser.Parse(xml, True)


def _count(attributes: Attributes, name: str) -> int:
    return max(int(attributes[name]), 1) if name in attributes else 1


class _Content(NamedTuple):
    runs: list[Run]
    fault: Fault | None
    value: float | None
    marked: bool
    """Whether its format gives a negative number a sign or a word."""


class _Reader:
    """Hands what lies in a table to a `_Table`, and what lies outside to the styles."""

    def __init__(self, archive: Archive, styles: Styles, names: set[str]) -> None:
        self.sheets = Sheets(archive.place.file)
        self._archive, self._styles, self._names = archive, styles, names
        self._table: _Table | None = None
        self._count = self._depth = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._table:
            self._depth += 1
            try:
                self._table.start(tag, attributes)
            except FileError as error:
                self._table.give_up(error)
        elif tag == "table:table":
            self._count += 1
            name = attributes.get("table:name") or f"Sheet{self._count}"
            sheet = self.sheets.add(name, attributes.get("table:style-name") in self._styles.hidden)
            self._table = _Table(sheet, self._archive, self._styles, self._names)
        else:
            self._styles.start(tag, attributes)

    def characters(self, text: str) -> None:
        if self._table:
            self._table.characters(text)
        else:
            self._styles.characters(text)

    def end(self, tag: str) -> None:
        if not self._table:
            self._styles.end(tag)
        elif self._depth:
            self._depth -= 1
            try:
                self._table.end(tag)
            except FileError as error:
                self._table.give_up(error)
        else:
            with self._table.sheet.excused_if_hidden():
                self._table.place_pictures()
            self._table = None


class _Table:
    def __init__(self, sheet: Sheet, archive: Archive, styles: Styles, names: set[str]) -> None:
        self.sheet = sheet
        self._archive, self._styles, self._names = archive, styles, names
        self._column_styles: list[str] = []
        self._row: Attributes = {}
        self._cell: Attributes = {}
        self._filled: list[tuple[int, _Content]] = []
        self._runs: list[Run] = []
        self._has_text = False
        self._open: list[Style] = []
        """The emphasis of the paragraph that is being read, and of each span open in it."""
        self._frame: Attributes | None = None
        self._pictures: list[tuple[Cell, Attributes, str]] = []
        self._number = self._column = self._skipped_depth = 0

    def give_up(self, error: FileError) -> None:
        self.sheet.excuse_if_hidden(error)
        self._skipped_depth = limits.WORKBOOK_BYTES  # deeper than the rest can ever climb out of
        self._pictures = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if self._skipped_depth or tag in _SKIPPED or tag.startswith("draw:"):
            self._skipped_depth += 1
            self._start_drawing(tag, attributes)
        elif tag in _CELLS:
            self._cell = attributes
            self._runs = []
            self._has_text = False
        elif tag in ("text:p", "text:h", "text:span"):
            around = self._open[-1] if self._open else self._font()
            if tag != "text:span":
                if self._has_text:
                    self._runs.append(Run("\n", around))
                self._has_text = True
            name = attributes.get("text:style-name")
            self._open.append(self._styles.apply(name, around) if name else around)
        elif tag == "table:table-row":
            self._row = attributes
            self._filled = []
            self._column = 0
        elif tag in _SPACES:
            if (count := _count(attributes, "text:c")) > 1:
                self.sheet.spend(count)
            self.characters(_SPACES[tag] * count)
        elif tag == "table:table-column":
            self._start_column(attributes)

    def _start_column(self, attributes: Attributes) -> None:
        first, count = len(self._column_styles), _count(attributes, _COLUMNS)
        count = min(count, limits.TABLE_COLUMNS - first)
        self._column_styles += [attributes.get("table:default-cell-style-name", "")] * count
        self._set_size(self.sheet.widths, first, count, attributes)
        if attributes.get("table:visibility", "visible") != "visible":
            self.sheet.hide_columns(first, count)

    def _start_drawing(self, tag: str, attributes: Attributes) -> None:
        if tag == "draw:frame":
            self._frame = attributes
        elif tag == "draw:image" and self._frame is not None:
            cell = self._number, self._column
            self._pictures.append((cell, self._frame, attributes.get("xlink:href", "")))
            self._frame = None  # a further image is a stand-in for the first
        elif tag == "draw:object":
            self._frame = None  # its image is a preview of a chart

    def _font(self) -> Style:
        return self._styles.apply(self._style_name(), PLAIN)

    def _style_name(self) -> str:
        name = self._cell.get("table:style-name") or self._row.get("table:default-cell-style-name")
        if not name and self._column < len(self._column_styles):
            name = self._column_styles[self._column]
        return name or "Default"

    def _set_size(self, axis: Axis, first: int, count: int, attributes: Attributes) -> None:
        size = self._styles.sizes.get(attributes.get("table:style-name", ""), axis.usual_size)
        shown = attributes.get("table:visibility", "visible") == "visible"
        axis.set_size(first, count, size if shown else 0)

    def characters(self, text: str) -> None:
        if self._open and not self._skipped_depth:
            self._runs.append(Run(text, self._open[-1]))

    def end(self, tag: str) -> None:
        if self._skipped_depth:
            self._skipped_depth -= 1
        elif tag in ("text:p", "text:h", "text:span"):
            self._open.pop()
        elif tag in _CELLS:
            self._end_cell(shown=tag == _CELLS[0])
        elif tag == "table:table-row":
            self._end_row()

    def _end_cell(self, shown: bool) -> None:
        cell, repeats = self._cell, _count(self._cell, _COLUMNS)
        if shown and (_SPANNED_ROWS in cell or _SPANNED_COLUMNS in cell):
            bottom = self._number + _count(cell, _SPANNED_ROWS)
            right = self._column + _count(cell, _SPANNED_COLUMNS) - 1
            self.sheet.merge((self._number + 1, self._column), (bottom, right))
        if shown and (content := self._content()):
            if self._column + repeats > limits.TABLE_COLUMNS:
                check_extent(0, self._column + repeats, self.sheet.place)
            for column in range(self._column, self._column + repeats):
                self._filled.append((column, content))
        self._column += repeats

    def _content(self) -> _Content | None:
        """Return what the cell that has just ended holds, or None if it is empty."""
        cell, runs = self._cell, self._runs
        if not self._has_text:  # a script may save a value without the text that shows it
            saved = [cell[name] for name in _VALUES if cell.get(name)]
            if saved:
                runs = [Run(saved[0], self._font())]
        text = "".join(run.text for run in runs).strip()
        fault = self._fault(text)
        value = None
        if cell.get("office:value-type") in _NUMBER_TYPES:
            with suppress(KeyError, ValueError):
                value = float(cell["office:value"])
        if not (text or fault) and value is None:
            return None
        is_negative = value is not None and value < 0
        marked = is_negative and (has_minus(text) or self._styles.marks(self._style_name(), text))
        return _Content(runs or [Run("", self._font())], fault, value, marked)

    def _fault(self, text: str) -> Fault | None:
        cell = self._cell
        error = text if cell.get("calcext:value-type") == "error" else ""
        if "table:formula" not in cell:
            return Fault("error", error) if error else None
        formula = cell["table:formula"].partition("=")[2]
        if fault := formula_fault(formula, error, not text, self._names):
            return fault
        # A result that is an empty text is saved as an empty paragraph.
        has_result = self._has_text or any(name in cell for name in _VALUES)
        return None if has_result else Fault("no-result")

    def _end_row(self) -> None:
        repeats = _count(self._row, "table:number-rows-repeated")
        self._set_size(self.sheet.heights, self._number, repeats, self._row)
        if self._filled:
            check_extent(self._number + repeats, len(self._filled), self.sheet.place)
            for number in range(self._number + 1, self._number + repeats + 1):
                for column, content in self._filled:
                    self._put((number, column), content)
        self._number += repeats

    def _put(self, cell: Cell, content: _Content) -> None:
        runs, fault, value, marked = content
        if fault:
            self.sheet.put_fault(cell, fault, runs[0].style)
        elif value is None:
            self.sheet.put_text(cell, runs)
        else:
            shown = Run("".join(run.text for run in runs), runs[0].style)
            self.sheet.put_shown_number(cell, value, shown, marked)

    def place_pictures(self) -> None:
        """Place each frame, which is measured from the corner of its cell or else of the sheet."""
        for (row, column), frame, path in self._pictures:
            if picture := self._archive.read_picture(path.removeprefix("./")):
                x = self.sheet.widths.position(column, points(frame.get("svg:x", "")))
                y = self.sheet.heights.position(row, points(frame.get("svg:y", "")))
                width, height = (points(frame.get(key, "")) for key in ("svg:width", "svg:height"))
                self.sheet.float_picture((x, x + width), (y, y + height), picture)
