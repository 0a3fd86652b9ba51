"""Write an export to a file, but never over an earlier one that has something which it lacks."""

import csv
import io
from collections.abc import Sequence
from itertools import product
from pathlib import Path

from components import limits
from components.files.access import read_bytes, write_atomically
from components.files.outputs import RECORDS_CSV, RECORDS_JSON, require_free_or
from components.language import Lang
from components.messages import MESSAGE_LANGS, tr, tr_n
from components.problems import FileError, Place, PnpError, Problem, excerpt
from playtest.records.export import COLUMNS, csv_rows, inert, to_csv, to_json_text
from playtest.records.importing import read_export
from playtest.records.merging import merge
from playtest.records.record import Record

_CsvRow = dict[str, str]
_GameKey = tuple[str, ...]
_PAST_THE_END = ""
"""The column of whatever was typed to the right of the last heading."""
_LOCAL_COLUMNS = ("number", "revision")
"""Each database counts these in its own way."""


def write_json(path: Path, records: Sequence[Record], lang: Lang) -> None:
    """`records` includes the deleted ones, as the export does."""
    require_free_or(RECORDS_JSON, path)
    if _has_content(path):
        try:
            found = merge(records, read_export(path, records).records)
        except PnpError:
            raise FileError(_unreadable(path)) from None
        if lost := len(found.added) + len(found.updates):
            raise FileError(_would_lose(path, lost))
    write_atomically(path, to_json_text(records, lang).encode(errors="replace"))


def write_csv(path: Path, records: Sequence[Record], lang: Lang) -> None:
    """`records` includes the deleted ones. They are not written, but their absence is no loss."""
    require_free_or(RECORDS_CSV, path)
    if _has_content(path):
        _require_nothing_lost(path, records)
    kept = [record for record in records if not record.deleted]
    write_atomically(path, to_csv(kept, lang).encode(errors="replace"))


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _require_nothing_lost(path: Path, records: Sequence[Record]) -> None:
    """Raise an error if an earlier CSV export has a game, or a cell, that the records lack."""
    by_key: dict[_GameKey, Record] = {}
    for record in records:
        by_key[(record.id,)] = record
        for revision in record.revisions:
            by_key[str(record.number), str(revision.date), str(inert(record.game))] = record
    rows = _read_csv(path)
    if lost := {_game_key(row) for row in rows.values()} - by_key.keys():
        raise FileError(_would_lose(path, len(lost)))
    for number, row in rows.items():
        if typed := _typed_cell(row, by_key[_game_key(row)]):
            raise FileError(_was_edited(path, number, typed))


def _read_csv(path: Path) -> dict[int, _CsvRow]:
    """Return the rows that aren't blank, by the numbers that a spreadsheet gives them."""
    text = read_bytes(path, limits.EXPORT_BYTES).decode("utf-8-sig", errors="replace")
    try:
        headings, *lines = csv.reader(io.StringIO(text, newline=""))
    except csv.Error:
        raise FileError(_unreadable(path)) from None
    rows = {}
    for number, cells in enumerate(lines, start=2):
        if any(cells):
            rows[number] = dict(zip(headings, cells, strict=False))
            rows[number][_PAST_THE_END] = "".join(cells[len(headings) :])
    return rows


def _game_key(row: _CsvRow) -> _GameKey:
    if row.get("id"):
        return (row["id"],)
    # pnp 1.1 wrote no identities.
    return tuple(row.get(column, "") for column in ("number", "date", "game"))


def _typed_cell(row: _CsvRow, record: Record) -> str | None:
    """Return a cell that no export of this player's row has had, in any revision or language."""
    exported: set[tuple[str, str]] = set()
    for revision, lang in product(record.revisions, MESSAGE_LANGS):
        for cells in csv_rows(revision, lang):
            if cells[COLUMNS.index("seat")] == row.get("seat"):
                exported.update(zip(COLUMNS, cells, strict=True))
    for column, cell in row.items():
        if column in _LOCAL_COLUMNS and cell.isdecimal():
            continue
        if cell and (column, cell) not in exported:
            return cell
    return None


def _was_edited(path: Path, row: int, cell: str) -> Problem:
    message = tr(
        "Row {row} of this earlier export has '{cell}', which the saved game doesn't. It was not replaced.",
        row=row,
        cell=excerpt(cell),
    )
    fix = tr(
        "Write to another name. To keep a note with its game, use 'pnp records edit NUMBER --note TEXT'."
    )
    return Problem("would-lose-records", message, fix, Place(str(path)))


def _would_lose(path: Path, games: int) -> Problem:
    message = tr_n(
        "This earlier export has {count} game that the new one lacks, or lacks a correction of. It was not replaced.",
        "This earlier export has {count} games that the new one lacks, or lacks a correction of. It was not replaced.",
        games,
    )
    fix = tr(
        "Write to another name, or check --db and the filters. 'pnp records import' takes in a JSON export's games."
    )
    return Problem("would-lose-records", message, fix, Place(str(path)))


def _unreadable(path: Path) -> Problem:
    message = tr(
        "This earlier export is damaged or from a newer pnp, so it may have games that the new one lacks. It was not replaced."
    )
    fix = tr("Write to another name.")
    return Problem("would-lose-records", message, fix, Place(str(path)))
