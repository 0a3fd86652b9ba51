"""Read an ODS workbook into grids, with each cell as the spreadsheet displayed it.

The file stores the displayed text, and a repeat count for each row and cell. It is parsed as a
stream, so that each repeat is checked against the limits before it is expanded.
"""

import unicodedata
from xml.parsers import expat

from components import limits
from components.tables.archive import Archive
from components.tables.grids import Grid, Line, check_cells, check_extent

_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_SKIPPED = (
    "office:annotation",
    "draw:frame",
    "draw:custom-shape",
    "table:shapes",
    "text:ruby-text",
)
_VALUES = ("office:string-value", "office:value", "office:date-value", "office:boolean-value")


def read_ods(archive: Archive) -> list[Grid]:
    xml = archive.read("content.xml")
    if b"office:spreadsheet" not in xml:
        raise ValueError("another kind of OpenDocument file")
    check_cells(xml.count(b"<") // 8, archive.place)
    check_extent(xml.count(b"<table:table-row") // 2, 0, archive.place)
    reader = _Reader(archive)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler = reader.characters
    parser.Parse(xml, True)
    return reader.grids


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self.archive = archive
        self.grids: list[Grid] = []
        self.lines: list[Line] = []
        self.faults: dict[tuple[int, int], str] = {}
        self.hidden_styles: set[str] = set()
        self.style = ""
        self.row: list[str] = []
        self.cell: dict[str, str] = {}
        self.text: list[str] = []
        self.number = self.repeats = self.column = self.cells = self.skipped_depth = 0
        self.in_paragraph = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if self.skipped_depth or tag in _SKIPPED:
            self.skipped_depth += 1
        elif tag in _CELLS:
            self.cell, self.text = attributes, []
        elif tag == "text:p":
            self.text.append("\n")
            self.in_paragraph = True
        elif tag == "table:table-row":
            self.row, self.column = [], 0
            self.repeats = max(int(attributes.get("table:number-rows-repeated", 1)), 1)
        elif tag in _SPACES:
            self.archive.spend(count := max(int(attributes.get("text:c", 1)), 1))
            self.text.append(_SPACES[tag] * count)
        elif tag == "table:table":
            self.lines, self.faults, self.number = [], {}, 0
            hidden = attributes.get("table:style-name") in self.hidden_styles
            name = attributes.get("table:name") or f"Sheet{len(self.grids) + 1}"
            self.grids.append(Grid(name, self.lines, hidden, self.faults))
            self.archive.check_sheets(len(self.grids))
        elif tag == "style:style":
            self.style = attributes.get("style:name", "")
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hidden_styles.add(self.style)

    def characters(self, text: str) -> None:
        if self.in_paragraph and not self.skipped_depth:
            self.text.append(text)

    def end(self, tag: str) -> None:
        if self.skipped_depth:
            self.skipped_depth -= 1
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag in _CELLS:
            self._end_cell(shown=tag == _CELLS[0])
        elif tag == "table:table-row":
            self._end_row()

    def _end_cell(self, shown: bool) -> None:
        cell = self.cell
        repeats = max(int(cell.get("table:number-columns-repeated", 1)), 1)
        text = (
            "".join(self.text).strip()
            if self.text
            else next(filter(None, map(cell.get, _VALUES)), "")
        )
        if text and shown:
            if self.column + repeats > limits.TABLE_COLUMNS:
                check_extent(0, self.column + repeats, self.archive.place)
            if repeats > 1:
                self.archive.spend(len(text) * (repeats - 1))
            if cell.get("calcext:value-type") == "error":
                self.faults[self.number + 1, self.column] = text[:20]
            self.row += [""] * (self.column - len(self.row))
            self.row += [unicodedata.normalize("NFC", text)] * repeats
        self.column += repeats

    def _end_row(self) -> None:
        if self.row:
            self.cells += len(self.row) * self.repeats
            check_extent(self.number + self.repeats, len(self.row), self.archive.place)
            check_cells(self.cells, self.archive.place)
            self.archive.spend(sum(map(len, self.row)) * (self.repeats - 1))
            self.lines += [(self.number + 1 + n, self.row.copy()) for n in range(self.repeats)]
        self.number += self.repeats
