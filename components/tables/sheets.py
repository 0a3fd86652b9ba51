"""Read a table's file, of whatever kind, into its sheets."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from components import limits
from components.files.access import as_text, read_bytes
from components.files.encodings import decode
from components.files.lfs import refuse_lfs_pointer
from components.files.yaml_reader import parse_document
from components.language import fold
from components.messages import tr
from components.problems import Place, Problem
from components.tables.csv_reader import read_delimited, unfenced
from components.tables.grids import Grid
from components.tables.other_files import refuse_other_file
from components.tables.splitting import split_sheet
from components.tables.table import LIST_SUFFIXES

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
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
        text, _, guessed, warnings = decode(data, str(path), encoding, _ENCODING_FIX)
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
