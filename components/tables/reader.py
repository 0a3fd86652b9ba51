"""Read each sheet of a table's file into rows of named cells."""

from collections.abc import Callable, Collection
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from components import limits
from components.files.access import as_text, read_bytes
from components.files.encodings import decode
from components.files.lfs import refuse_lfs_pointer
from components.files.yaml_reader import parse_document
from components.language import fold
from components.messages import tr
from components.model.manifest import DeckEntry
from components.problems import InputError, Place, Problem, suggestion, unknown
from components.tables.assigned import assigned, find_column, unknown_column
from components.tables.body import Body, read_body
from components.tables.cell_problems import cell_faults, once_a_column, unknown_formats
from components.tables.cell_values import cell_values
from components.tables.csv_reader import read_delimited, unfenced
from components.tables.grids import Grid
from components.tables.headings import Column
from components.tables.other_files import refuse_other_file
from components.tables.splitting import split_sheet
from components.tables.table import LIST_SUFFIXES, Row, Table
from components.tables.translated_columns import translated_fields

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_NEVER_RICH = ("id", "count", "supplied", "color", "image", "back")
_ENCODING_FIX = tr(
    "Give --encoding, such as cp932 (Japanese), cp1252 (Western) or cp1251 (Cyrillic), or the deck's encoding in a manifest; or save the file as UTF-8."
)
_LOST_PICTURES = Problem(
    "lost-pictures",
    tr("The pictures inside an XLS file are not read."),
    tr("To print them, save it as XLSX."),
    severity="warning",
)


class Worksheet(NamedTuple):
    grid: Grid
    name: str
    """The name used in problems: the file, or `cards.xlsx[Spells]` if it has several sheets."""
    encoding: str = ""
    """The encoding that was detected, for a text file that is not Unicode."""
    whole: "Worksheet | None" = None
    """The sheet that this is a part of, if that holds several tables."""

    def is_among(self, names: Collection[str]) -> bool:
        """Return whether the folded `names` have this table's name, or its whole sheet's."""
        return fold(self.grid.sheet) in names or bool(self.whole and self.whole.is_among(names))


def read_sheets(
    path: Path,
    encoding: str | None,
    delimiter: str | None,
    problems: list[Problem],
    downloaded: bytes | None = None,
    has_header: bool = True,
) -> list[Worksheet]:
    """Read the sheets that are not empty. A workbook is told by its content, not by its name.

    A sheet that holds several tables, each under its own header, gives one for each.
    """
    is_list = path.suffix.lower() in LIST_SUFFIXES
    limit = limits.DOCUMENT_BYTES if is_list else limits.TABLE_BYTES
    data = read_bytes(path, limit) if downloaded is None else downloaded
    guessed = ""
    refuse_lfs_pointer(data, str(path))
    refuse_other_file(data, str(path))
    if data.startswith(_WORKBOOK_MARKS):
        # The workbook libraries are slow to load.
        from components.tables.workbooks import read_workbook  # noqa: PLC0415

        grids = read_workbook(data, str(path))
        if any(grid.lost_pictures for grid in grids):
            problems.append(replace(_LOST_PICTURES, place=Place(str(path))))
    else:
        text, guessed, warnings = decode(data, str(path), encoding, _ENCODING_FIX)
        problems += warnings
        text = unfenced(text)
        if is_list:
            # Most tables are not YAML or JSON.
            from components.tables.lists import read_lists  # noqa: PLC0415

            grids = read_lists(parse_document(text, str(path), problems), as_text(path.stem))
        else:
            grids = [read_delimited(text, str(path), delimiter, problems)]
    grids = [grid for grid in grids if grid.lines or grid.over_limit]
    sheets = [
        Worksheet(grid, f"{path}[{grid.sheet}]" if len(grids) > 1 else str(path), guessed)
        for grid in grids
    ]
    return _each_table(sheets, path) if has_header else sheets


def _each_table(sheets: list[Worksheet], path: Path) -> list[Worksheet]:
    names = [sheet.grid.sheet for sheet in sheets]
    tables = []
    for sheet in sheets:
        parts = split_sheet(sheet.grid, as_text(path.stem), names)
        names += [part.sheet for part in parts]
        # Their rows keep the sheet's numbers, so problems go on naming the sheet.
        tables += [sheet._replace(grid=part, whole=sheet) for part in parts] or [sheet]
    return tables


def deck_table(
    path: Path, entry: DeckEntry, sets: Collection[str], place: Place, problems: list[Problem]
) -> Table:
    """Read the table that a manifest names for a deck. `sets` are the names of its sets."""
    sheets = read_sheets(path, entry.encoding, entry.delimiter, problems, has_header=entry.header)
    if not sheets:
        return Table([], {}, Place(str(path)))
    sheet = _sheet_of(entry, sheets, place)
    body = read_body(sheet.grid, sheet.name, entry.header, entry.fields, problems)
    known = _named_columns(body.columns, [*entry.columns.values(), *entry.hide], place)
    fields = {field: known[name] for field, name in entry.columns.items()}
    hidden = [known[name] for name in entry.hide]
    body = body._replace(columns=assigned(body.columns, fields, hidden))
    table = read_table(body, entry.fields, hidden, problems, sets)
    return table._replace(encoding=sheet.encoding)


def _sheet_of(entry: DeckEntry, sheets: list[Worksheet], place: Place) -> Worksheet:
    """Return the sheet that a deck names, or that has its id, or else the only visible one.

    One table of a sheet is read only if `sheet` names it, so that no other is lost unawares.
    """
    parts = {fold(sheet.grid.sheet): sheet for sheet in sheets if sheet.whole}
    if part := parts.get(fold(entry.sheet or "")):
        return part
    known = [sheet.grid.sheet for sheet in sheets if sheet.grid.sheet]
    sheets = list({sheet.name: sheet.whole or sheet for sheet in sheets}.values())
    names = [sheet.grid.sheet for sheet in sheets if sheet.grid.sheet]
    wanted = fold(entry.sheet or entry.id)
    named = [sheet for sheet in sheets if fold(sheet.grid.sheet) == wanted]
    if entry.sheet and names and not named:
        raise InputError(unknown("unknown-sheet", tr("sheet"), entry.sheet, known, place))
    chosen = named or [sheet for sheet in sheets if not sheet.grid.hidden]
    if len(chosen) != 1:
        message = tr("Say with 'sheet' which of the workbook's sheets is this deck.")
        raise InputError(Problem("which-sheet", message, suggestion(entry.id, names), place))
    return chosen[0]


def _named_columns(columns: list[Column], names: list[str], place: Place) -> dict[str, Column]:
    found = {name: find_column(columns, name) for name in names}
    lost = [name for name, column in found.items() if column is None]
    if lost:
        raise InputError(*(unknown_column(name, columns, place) for name in lost))
    return {name: column for name, column in found.items() if column}


def read_table(
    body: Body,
    reserved: Collection[str] | None,
    hidden: Collection[Column],
    problems: list[Problem],
    sets: Collection[str] = (),
) -> Table:
    """Name each row's cells. `hidden` are the columns not to print, as their headings named them.

    `reserved` is None for a single table, and otherwise the fields that the manifest gives.
    """
    columns, file = body.columns, body.place.file
    left_off = {column.position for column in hidden}
    shown = [column for column in columns if column.position not in left_off]
    faults = cell_faults(body)
    problems += [*once_a_column(faults, shown), *unknown_formats(body, shown)]
    values = cell_values(body, faults)
    further = translated_fields(columns, reserved, sets)
    named = _namer(columns)
    rich = _rich_lines(body, [c for c in shown if {*_NEVER_RICH, *sets}.isdisjoint(c.fields)])
    rows = []
    for number, cells in body.lines:
        markup = named(rich[number]) if number in rich else {}
        place = Place(file, number)
        rows.append(Row(named(cells), place, False, further, markup, values.get(number, {})))
    filled = {}
    for column in shown:
        translates = [field.name for field in further if column.fields[0] in field.columns.values()]
        filled[column.heading] = (*column.fields, *translates)
    unprinted = _unprinted(hidden, columns)
    return Table(
        rows, filled, body.place, body.pictures, unprinted=unprinted, syntax=body.grid.syntax
    )


def _unprinted(hidden: Collection[Column], columns: list[Column]) -> dict[str, str]:
    """Map the names that each hidden column would have had to the field that it has instead."""
    fields = {column.position: column.fields[0] for column in columns}
    unprinted: dict[str, str] = {}
    for column in sorted(hidden, key=lambda column: column.lang == "ja"):
        for name in (column.heading, *column.fields):
            unprinted.setdefault(name, fields[column.position])
    return unprinted


def _namer(columns: list[Column]) -> Callable[[list[str]], dict[str, Any]]:
    plain = [(name, c.position) for c in columns if not c.lang for name in c.fields]
    translated = [(name, c.lang, c.position) for c in columns if c.lang for name in c.fields]

    def named(cells: list[str]) -> dict[str, Any]:
        found: dict[str, Any] = {name: cells[position] for name, position in plain}
        for name, lang, position in translated:
            if not isinstance(found.get(name), dict):
                found[name] = {}
            found[name][lang] = cells[position]
        return found

    return named


def _rich_lines(body: Body, columns: list[Column]) -> dict[int, list[str]]:
    """Return the rows that have bold, italics or the like, with markup in those cells."""
    rows = dict(body.lines) if body.grid.rich else {}
    positions = {column.position for column in columns}
    rich: dict[int, list[str]] = {}
    for (number, position), markup in body.grid.rich.items():
        if number in rows and position in positions:
            rich.setdefault(number, rows[number].copy())[position] = markup
    return rich
