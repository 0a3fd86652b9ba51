"""Write an export to a file, but never over an earlier one that has games which it lacks."""

import csv
import io
from collections.abc import Sequence
from pathlib import Path

from components import limits
from components.files.access import read_bytes, write_atomically
from components.files.outputs import RECORDS_CSV, RECORDS_JSON, require_free_or
from components.language import Lang
from components.messages import tr, tr_n
from components.problems import FileError, Place, PnpError, Problem
from playtest.records.export import inert, to_csv, to_json_text
from playtest.records.importing import read_export
from playtest.records.merging import merge
from playtest.records.record import Record


def write_json(path: Path, records: Sequence[Record], lang: Lang) -> None:
    """`records` includes the deleted ones, as the export does."""
    require_free_or(RECORDS_JSON, path)
    if _has_content(path):
        try:
            found = merge(records, read_export(path, records))
        except PnpError:
            raise FileError(_unreadable(path)) from None
        if lost := len(found.added) + len(found.updates):
            raise FileError(_would_lose(path, lost))
    write_atomically(path, to_json_text(records, lang).encode(errors="replace"))


def write_csv(path: Path, records: Sequence[Record], lang: Lang) -> None:
    """`records` includes the deleted ones. They are not written, but their absence is no loss."""
    require_free_or(RECORDS_CSV, path)
    if _has_content(path) and (lost := len(_games_in_csv(path) - _games_as_in_csv(records))):
        raise FileError(_would_lose(path, lost))
    kept = [record for record in records if not record.deleted]
    write_atomically(path, to_csv(kept, lang).encode(errors="replace"))


def _has_content(path: Path) -> bool:
    return path.exists() and path.stat().st_size > 0


def _games_in_csv(path: Path) -> set[tuple[str, ...]]:
    text = read_bytes(path, limits.EXPORT_BYTES).decode("utf-8-sig", errors="replace")
    games: set[tuple[str, ...]] = set()
    try:
        for row in csv.DictReader(io.StringIO(text, newline="")):
            # pnp 1.1 wrote no identities.
            games.add((row["id"],) if row.get("id") else (row["number"], row["date"], row["game"]))
    except csv.Error:
        raise FileError(_unreadable(path)) from None
    return games


def _games_as_in_csv(records: Sequence[Record]) -> set[tuple[str, ...]]:
    games: set[tuple[str, ...]] = set()
    for record in records:
        games.add((record.id,))
        for revision in record.revisions:
            games.add((str(record.number), str(revision.date), str(inert(record.game))))
    return games


def _would_lose(path: Path, games: int) -> Problem:
    message = tr_n(
        "This earlier export has {count} game that the new one lacks, or lacks a correction of. It was not replaced.",
        "This earlier export has {count} games that the new one lacks, or lacks a correction of. It was not replaced.",
        games,
        ja="この以前の書き出しには、今回の書き出しにないゲームや修正が{count}件あります。上書きしませんでした。",
    )
    fix = tr(
        "Write to another name, or check --db and the filters. 'pnp records import' takes in a JSON export's games.",
        ja="別の名前で書き出すか、--db と絞り込みの指定を確かめてください。JSON の記録は「pnp records import」で取り込めます。",
    )
    return Problem("would-lose-records", message, fix, Place(str(path)))


def _unreadable(path: Path) -> Problem:
    message = tr(
        "This earlier export is damaged or from a newer pnp, so it may have games that the new one lacks. It was not replaced.",
        ja="この以前の書き出しは壊れているか新しい pnp のもので、今回の書き出しにないゲームがあるかもしれません。上書きしませんでした。",
    )
    fix = tr("Write to another name.", ja="別の名前で書き出してください。")
    return Problem("would-lose-records", message, fix, Place(str(path)))
