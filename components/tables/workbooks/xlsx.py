"""Read an XLSX workbook into grids, with openpyxl's parser for the cells.

`load_workbook` is not used: it makes an object for every cell of a merged range, however large,
and refuses a file for a flaw in a part that doesn't print.
"""

import re
from contextlib import suppress
from typing import Any
from xml.etree.ElementTree import Element, ParseError

from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, to_excel
from openpyxl.worksheet._reader import WorkSheetParser

from components.tables.grids import Cell, Fault, Grid, check_cells
from components.tables.workbooks.archive import Archive
from components.tables.workbooks.formula_results import formula_fault
from components.tables.workbooks.number_formats import NumberFormat
from components.tables.workbooks.runs import PLAIN, Run, Style
from components.tables.workbooks.sheet import Sheet, Sheets
from components.tables.workbooks.xlsx_parts import MAIN, linked_path, read_links, read_tree, stream
from components.tables.workbooks.xlsx_pictures import PlacedPictures, float_pictures
from components.tables.workbooks.xlsx_styles import (
    CellStyle,
    String,
    read_string,
    read_styles,
    unescape,
)

_UNSTYLED = CellStyle(PLAIN, NumberFormat(""))
_EMPTY_CELL = re.compile(rb'<c r="[^<>]*+(?<=/)>(?=<c r=|</row>)')
_FAR_EMPTY_ROW = re.compile(rb'<row r="\d{6}[^<>]*+(?:(?<=/)>|></row>)(?=<row r=|</sheetData>)')
"""These two are often most of a sheet, and are quicker to cut out than to parse."""
_SHEET_TAGS = {"sheetFormatPr", "col", "row", "sheetData", "mergeCell"}
_POINTS_IN_A_CHARACTER = 5.25


def read_xlsx(archive: Archive) -> list[Grid]:
    main = (link.path for link in read_links(archive, "").values() if link.kind == "officeDocument")
    path = next((path for path in main if path.lower() in archive.parts), "xl/workbook.xml")
    book, links = read_tree(archive, path), read_links(archive, path)
    if book.find("{*}sheets") is None:
        raise ValueError("another kind of zipped file")
    worksheets = {link.path for link in links.values() if link.kind == "worksheet"}
    sheets, parts = Sheets(archive.place.file), []
    for entry in book.iterfind("{*}sheets/{*}sheet"):
        hidden = entry.get("state", "visible") != "visible"
        if not (part := linked_path(entry, links)) and not hidden:
            raise ValueError("a sheet with no cells")
        if part in worksheets:
            parts.append((sheets.add(unescape(entry.attrib["name"]), hidden), part))
    reader = _Reader(archive, book, {link.kind: link.path for link in links.values()})
    for sheet, part in sorted(parts, key=lambda pair: pair[0].hidden):
        with sheet.excused_if_hidden():
            reader.read_sheet(part, sheet)
    return sheets.grids()


class _Reader:
    def __init__(self, archive: Archive, book: Element, paths: dict[str, str]) -> None:
        self._archive = archive
        settings = book.find("{*}workbookPr")
        from_1904 = settings is not None and settings.get("date1904") in ("1", "true")
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        styles = read_tree(archive, paths.get("styles", "xl/styles.xml"))
        self._styles = read_styles(styles, from_1904)
        self._pictures = PlacedPictures(archive)
        self._names = _own_names(archive, book)
        self._uncalculated = _awaits_calculation(book)
        self._shared_formulas: dict[str, str] = {}
        self._zero_results: dict[Cell, Style] = {}
        self._calculated_columns: set[int] = set()
        self._strings: list[String] = []
        if (path := paths.get("sharedStrings", "xl/sharedStrings.xml")).lower() in archive.parts:
            for item in stream(archive.read_xml(path), {"si"}, archive.place):
                self._strings.append(read_string(item))
                check_cells(len(self._strings), archive.place)

    def read_sheet(self, path: str, sheet: Sheet) -> None:
        xml = _EMPTY_CELL.sub(b"", self._archive.read_xml(path, sheet.place))
        xml = _FAR_EMPTY_ROW.sub(b"", xml)
        parser = WorkSheetParser(None, self._strings, data_only=True)
        self._shared_formulas.clear()
        self._zero_results.clear()
        self._calculated_columns.clear()
        cells_read = False
        try:
            for element in stream(xml, _SHEET_TAGS, sheet.place):
                if element.tag == MAIN + "row":
                    self._read_row(element, parser, sheet)
                elif element.tag == MAIN + "sheetData":
                    cells_read = True
                else:
                    with suppress(ValueError, TypeError, KeyError):
                        _read_layout(element, sheet)
        except ParseError:
            if not cells_read:  # after the cells, a stray & in a link or a footer does no harm
                raise
        # A script that can't calculate saves 0 for every result. One that can has other results.
        for cell, font in self._zero_results.items():
            if self._uncalculated and cell[1] not in self._calculated_columns:
                sheet.put_fault(cell, Fault("no-result"), font)
        float_pictures(self._archive, path, sheet)

    def _read_row(self, row: Element, parser: WorkSheetParser, sheet: Sheet) -> None:
        parser.row_counter = int(float(row.get("r", parser.row_counter + 1)))
        parser.col_counter = 0
        with suppress(ValueError):
            if row.get("hidden") in ("1", "true"):
                sheet.heights.set_size(parser.row_counter - 1, 1, 0)
            elif "ht" in row.attrib:
                sheet.heights.set_size(parser.row_counter - 1, 1, float(row.attrib["ht"]))
        for element in row.findall(MAIN + "c"):
            self._read_cell(element, parser, sheet)

    def _read_cell(self, element: Element, parser: WorkSheetParser, sheet: Sheet) -> None:
        if (inline := element.find(MAIN + "is")) is not None:
            element.remove(inline)  # openpyxl would check its fonts, and drop its escapes
        parsed = _parse_cell(element, parser)
        cell = (parsed["row"], parsed["column"] - 1)
        kind = parsed["data_type"]
        value = parsed["value"] if inline is None else read_string(inline)
        style = self._styles.get(parsed["style_id"] or 0, _UNSTYLED)
        font, _ = style
        formula = element.find(MAIN + "f")
        fault = None
        if formula is not None:
            fault = self._formula_fault(formula, kind, value)
            if value == 0:
                self._zero_results[cell] = font
            elif value is not None:
                self._calculated_columns.add(cell[1])
        may_be_picture = formula is not None or "vm" in element.attrib
        if may_be_picture and (picture := self._pictures.find(element)):
            self._zero_results.pop(cell, None)
            sheet.put_picture(cell, picture)
        elif fault:
            self._zero_results.pop(cell, None)
            sheet.put_fault(cell, fault, font)
        elif value is not None:
            self._put_value(sheet, cell, element, kind, value, style)

    def _put_value(
        self, sheet: Sheet, cell: Cell, element: Element, kind: str, value: Any, style: CellStyle
    ) -> None:
        """`kind` is openpyxl's letter for an error, a boolean, a number or a date."""
        font, form = style
        if isinstance(value, list):
            runs = [Run(text, font if own is None else own) for text, own in value]
            sheet.put_text(cell, runs, form)
        elif kind == "e":
            sheet.put_fault(cell, Fault("error", value), font)
        elif kind == "b":
            sheet.put_text(cell, [Run(str(value).upper(), font)])
        elif kind == "n":
            sheet.put_number(cell, float(value), font, form)
        elif kind == "d" and form.code.lower() not in ("", "general"):
            sheet.put_number(cell, to_excel(value, self._epoch), font, form)
        else:
            sheet.put_text(cell, [Run(unescape(element.findtext(MAIN + "v", "")), font)], form)

    def _formula_fault(self, formula: Element, kind: str, value: object) -> Fault | None:
        text = formula.text or ""
        if "si" in formula.attrib:  # only the first cell of a filled range has the text
            text = self._shared_formulas.setdefault(formula.attrib["si"], text)
        error = str(value) if kind == "e" and value else ""
        if fault := formula_fault(text, error, not value, self._names):
            return fault
        return Fault("no-result") if value is None and kind != "str" else None


def _parse_cell(element: Element, parser: WorkSheetParser) -> Any:
    column = parser.col_counter
    try:
        return parser.parse_cell(element)
    except ValueError:  # text where a number or a style's number belongs
        parser.col_counter = column
        element.attrib.pop("s", None)
        element.set("t", "s" if element.get("t") == "s" else "str")
        return parser.parse_cell(element)


def _awaits_calculation(book: Element) -> bool:
    """Return whether the file asks the next program that opens it to work out its formulas."""
    settings = book.find("{*}calcPr")
    if settings is None:
        return False
    unfinished = settings.get("calcCompleted") in ("0", "false")
    return unfinished or settings.get("fullCalcOnLoad") in ("1", "true")


def _own_names(archive: Archive, book: Element) -> set[str]:
    """Return the names of the workbook's ranges and tables, in lower case."""
    names = [name.get("name", "") for name in book.iterfind("{*}definedNames/{*}definedName")]
    for path in archive.parts:
        if path.startswith("xl/tables/") and path.endswith(".xml"):
            with suppress(ParseError):
                names.append(read_tree(archive, path).get("displayName", ""))
    return {name.lower() for name in names}


def _read_layout(element: Element, sheet: Sheet) -> None:
    """Note a merged range, or the sizes by which floating pictures are placed."""
    if element.tag == MAIN + "mergeCell":
        left, top, right, bottom = range_boundaries(element.attrib["ref"])
        if left and top and right and bottom:
            sheet.merge((top, left - 1), (bottom, right - 1))
    elif element.tag == MAIN + "col":
        first, last = int(element.attrib["min"]), int(element.attrib["max"])
        width = 0 if element.get("hidden") in ("1", "true") else float(element.attrib["width"])
        sheet.widths.set_size(first - 1, last - first + 1, width * _POINTS_IN_A_CHARACTER)
        if not width:
            sheet.hide_columns(first - 1, last - first + 1)
    else:
        sheet.heights.usual_size = float(element.get("defaultRowHeight", 0)) or 15
        width = float(element.get("defaultColWidth", 0))
        sheet.widths.usual_size = width * _POINTS_IN_A_CHARACTER or 48
