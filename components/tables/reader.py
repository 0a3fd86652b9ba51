"""Read each sheet of a CSV, TSV, XLSX or ODS file into rows of named cells."""

import re
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from components import limits
from components.files.access import read_bytes
from components.files.encodings import decode_table
from components.language import Text, fold
from components.model.manifest import DeckEntry
from components.problems import InputError, Place, Problem, excerpt, suggestion, unknown
from components.tables.csv_reader import read_delimited
from components.tables.grids import Grid, Line, column_letters
from components.tables.headings import SYNONYMS, Column, find_header, read_columns
from components.tables.table import Row, Table
from components.tables.translated_columns import translated_fields

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_FORMULA_ERROR = re.compile(
    r"#(?:(?:REF|DIV/0|VALUE|NUM|NULL|SPILL|CALC|ERROR)!|NAME\?|N/A)|Err:5\d\d"
)
_TOTAL = ("total", "totals", "sum", "total cards", "合計", "計", "総数", "合計枚数")
_ENCODING_FIX = Text(
    "Give --encoding cp932 (Japanese) or cp1252 (Western), or the deck's encoding in a manifest; "
    "or save the file as UTF-8.",
    "--encoding（マニフェストではデッキの encoding）で cp932（日本語）か cp1252（欧文）を指定するか、"
    "UTF-8 で保存してください。",
)


class Worksheet(NamedTuple):
    grid: Grid
    name: str
    """The name used in problems: the file, or `cards.xlsx[Spells]` if it has several sheets."""
    encoding: str = ""
    """The encoding that was detected, for a text file that is not Unicode."""


def read_sheets(
    path: Path, encoding: str | None, delimiter: str | None, problems: list[Problem]
) -> list[Worksheet]:
    """Read the sheets that are not empty. The format is detected from content, not file name."""
    data, guessed = read_bytes(path, limits.TABLE_BYTES), ""
    if data.startswith(_WORKBOOK_MARKS):
        # The workbook libraries are slow to load.
        from components.tables.workbooks import read_workbook  # noqa: PLC0415

        grids = read_workbook(data, str(path))
    else:
        text, guessed = decode_table(data, str(path), encoding, _ENCODING_FIX)
        grids = [read_delimited(text, str(path), delimiter, problems)]
    grids = [grid for grid in grids if grid.lines]
    return [
        Worksheet(grid, f"{path}[{grid.sheet}]" if grids[1:] else str(path), guessed)
        for grid in grids
    ]


def deck_table(
    path: Path, entry: DeckEntry, sets: Collection[str], place: Place, problems: list[Problem]
) -> Table:
    """Read the table that a manifest names for a deck. `sets` are the names of its sets."""
    sheets = read_sheets(path, entry.encoding, entry.delimiter, problems)
    if not sheets:
        return Table([], {}, Place(str(path)))
    names = [sheet.grid.sheet for sheet in sheets if sheet.grid.sheet]
    wanted = fold(entry.sheet or entry.id)
    named = [sheet for sheet in sheets if fold(sheet.grid.sheet) == wanted]
    if entry.sheet and names and not named:
        raise InputError(
            unknown("unknown-sheet", Text("sheet", "シート"), entry.sheet, names, place)
        )
    chosen = named or [sheet for sheet in sheets if not sheet.grid.hidden]
    if len(chosen) != 1:
        message = Text(
            "Say with 'sheet' which of the workbook's sheets is this deck.",
            "このデッキがブックのどのシートかを sheet で指定してください。",
        )
        raise InputError(Problem("which-sheet", message, suggestion(entry.id, names), place))
    return read_table(chosen[0], entry.fields, problems, sets)


def read_table(
    sheet: Worksheet,
    reserved: Collection[str] | None,
    problems: list[Problem],
    sets: Collection[str] = (),
) -> Table:
    """Convert a sheet to a table of rows with named cells.

    `reserved` is None for a single table, and otherwise the fields that the manifest gives.
    """
    start = find_header(sheet.grid.lines)
    (number, header), *body = sheet.grid.lines[start:]
    place = Place(sheet.name, number)
    if not sheet.grid.sheet:
        body = list(_within(body, len(header), sheet.name, problems))
    width = max(len(cells) for _, cells in [(number, header), *body])
    for cells in (header, *(cells for _, cells in body if len(cells) < width)):
        cells += [""] * (width - len(cells))
    if len(header) - header.count("") > 1:
        body = [line for line in body if line[1] != header]
    used = {n: h for n, h in enumerate(header) if h or any(cells[n] for _, cells in body)}
    columns = read_columns(used, reserved, place, problems)
    body = _without_total(body, columns, sheet.name, problems)
    problems += _faults(sheet, body, columns, reserved is None)
    plain = [(name, c.position) for c in columns if not c.lang for name in c.fields]
    translated = [(name, c.lang, c.position) for c in columns if c.lang for name in c.fields]
    further = translated_fields(columns, reserved, sets)
    rows = []
    for number, cells in body:
        named: dict[str, Any] = {name: cells[position] for name, position in plain}
        for name, lang, position in translated:
            if not isinstance(named.get(name), dict):
                named[name] = {}
            named[name][lang] = cells[position]
        rows.append(Row(named, Place(sheet.name, number), False, further))
    filled = {
        c.heading: (*c.fields, *(f.name for f in further if c.fields[0] in f.columns.values()))
        for c in columns
    }
    return Table(rows, filled, place)


def _within(body: list[Line], width: int, name: str, problems: list[Problem]) -> Iterator[Line]:
    """Yield the rows that fit the header, and report the others.

    A longer row has a delimiter in its text, which shifts the later cells.
    """
    for line in body:
        number, cells = line
        if len(cells) <= width or not any(cells[width:]):
            yield line
            continue
        shown = excerpt(next(filter(None, cells[width:])), 30)
        message = Text(
            f"This row has more cells than the header's {width}: '{shown}' has no column.",
            f"この行は見出し（{width} 列）よりセルが多く、「{shown}」の列がありません。",
        )
        fix = Text(
            "Put double quotes around text that has the delimiter in it, or add a heading.",
            "区切り文字を含む文は二重引用符で囲むか、見出しを足してください。",
        )
        problems.append(Problem("extra-cells", message, fix, Place(name, number), value=shown))


def _without_total(
    body: list[Line], columns: list[Column], name: str, problems: list[Problem]
) -> list[Line]:
    """Drop a last row that only sums the counts, since it would print as that many cards."""
    at = next((column.position for column in columns if "count" in column.fields), None)
    if at is None or len(body) < 3:
        return body
    number, last = body[-1]
    words = [fold(cell).rstrip(":") for n, cell in enumerate(last) if cell and n != at]
    if words and not (words[0] in _TOTAL and all(word.isdigit() for word in words[1:])):
        return body
    counts = [cells[at] for _, cells in body[:-1]]
    total = sum(int(count) for count in counts if count.isdecimal() and len(count) < 10)
    if last[at] not in (str(total), str(total + counts.count(""))):
        return body
    message = Text(
        f"This row is the sum of the counts ({last[at]}), so it is not printed.",
        f"この行は枚数の合計（{last[at]}）なので印刷しません。",
    )
    fix = Text("If it is a card, move it up.", "カードなら、上の行に移してください。")
    problems.append(Problem("total-row", message, fix, Place(name, number), "warning"))
    return body[:-1]


def _faults(
    sheet: Worksheet, body: list[Line], columns: list[Column], single_table: bool
) -> Iterator[Problem]:
    """Report formulas with no usable result. A text file holds only the error's name."""
    faults: Mapping[tuple[int, int], str] = {
        (number, n): cell
        for number, cells in body
        if "#" in (row := "".join(cells)) or "Err:" in row
        for n, cell in enumerate(cells)
        if _FORMULA_ERROR.fullmatch(cell)
    } | dict(sheet.grid.faults)
    rows, by_position = dict(body) if faults else {}, {c.position: c for c in columns}
    title = next((column.position for column in columns if "title" in column.fields), None)
    for (number, n), fault in faults.items():
        if number not in rows or n not in by_position:
            continue
        cell, column = f"{column_letters(n)}{number}", by_position[n]
        if fault == "=":
            message = Text(
                f"The formula in {cell} was saved without its result.",
                f"{cell} の数式は、計算結果なしで保存されています。",
            )
            fix = Text(
                "Open the file in a spreadsheet program and save it again.",
                "表計算ソフトで開いて保存し直してください。",
            )
        else:
            message = Text(f"{cell} holds the error {fault}.", f"{cell} がエラー（{fault}）です。")
            fix = Text("Correct its formula.", "数式を直してください。")
        card = "" if title in (None, n) else excerpt(rows[number][title or 0], 30)
        place = Place(sheet.name, number, column.heading, card)
        unprinted = single_table and column.fields[0] not in SYNONYMS
        yield Problem(
            "formula-error", message, fix, place, "warning" if unprinted else "error", fault
        )
