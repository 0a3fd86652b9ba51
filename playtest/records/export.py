"""Export records as CSV for a spreadsheet, or one record as a YAML tableau."""

import csv
import io
import json
import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from components.files.access import write_atomically
from components.files.pasted_yaml import dump_typed
from components.language import Lang, Text, fold
from components.numbers import written
from components.problems import FileError, Place, Problem
from playtest.records.record import Record

COLUMNS = (
    *("number", "date", "game", "draft", "fingerprint", "variant", "rulings", "players"),
    *("seat", "name", "role_id", "role", "score", "claimed", "won", "note"),
)
# Text direction marks, which YAML would write unescaped and a terminal would obey.
_DIRECTION_MARKS = re.compile("[\u202a-\u202e\u2066-\u2069]")


def to_csv(records: Iterable[Record], lang: Lang) -> str:
    """Return CSV with one row for each player of each game.

    It starts with a byte order mark, without which Excel garbles Japanese.
    """
    stream = io.StringIO()
    writer = csv.writer(stream)
    writer.writerow(COLUMNS)
    for record in records:
        rulings = "; ".join(f"{name}={reading}" for name, reading in record.rulings.items())
        game = (record.number, record.date, record.game, record.draft.label.of(lang))
        setup = (record.draft.fingerprint, record.variant, rulings, len(record.seats))
        for index, seat in enumerate(record.seats):
            who = (index + 1, seat.name, seat.role_id, seat.role.of(lang))
            result = (seat.score, seat.claimed, int(index in record.winners), record.note)
            writer.writerow(map(_inert, (*game, *setup, *who, *result)))
    return "\ufeff" + stream.getvalue()


def _inert(cell: object) -> object:
    """Put `'` before text that starts like a formula, so that a spreadsheet won't run it.

    Full-width signs count too.
    """
    if isinstance(cell, str) and (
        cell.startswith(("\t", "\r", "\n")) or fold(cell).startswith(("=", "+", "-", "@"))
    ):
        return f"'{cell}"
    return cell


def to_yaml(record: Record, lang: Lang, unicode: bool = True) -> str:
    """Return the tableau as YAML, under comments that give the rest of the record."""
    about = f"{record.date}, {record.title.of(lang)}, {record.draft.describe(lang)}"
    heading = Text(f"Record {record.number}: {about}", f"記録 {record.number}: {about}")
    comments = [heading.of(lang), results(record, lang), *record.note.splitlines()]
    tableau = record.whole_tableau
    body = dump_typed(tableau, unicode and not _DIRECTION_MARKS.search(_dumped(tableau)))
    return "".join(f"# {_comment(line)}\n" for line in comments) + body


def results(record: Record, lang: Lang) -> str:
    """List the scores in turn order, with `*` after the winner's."""
    seats = enumerate(record.seats)
    scores = (
        f"{seat.name} {written(seat.score)}{'*' * (index in record.winners)}"
        for index, seat in seats
    )
    return Text(", ", "、").of(lang).join(scores)


def _dumped(data: object) -> str:
    return json.dumps(data, ensure_ascii=False)


def _comment(text: str) -> str:
    return "".join(char if char.isprintable() else " " for char in text)


def write_beside(db: Path, out: Path, text: str) -> None:
    """Write a report or an export, but never over the database that it came from."""
    with suppress(OSError):
        if out.samefile(db):
            message = Text(
                "This is the playtest database itself.", "テストプレイのデータベースそのものです。"
            )
            fix = Text("Choose another file to write.", "別の出力先を指定してください。")
            raise FileError(Problem("unwritable", message, fix, Place(str(out))))
    write_atomically(out, text.encode(errors="replace"))
