"""Add, read, change and delete records in the database. Each public function is one transaction."""

import datetime
import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import NamedTuple

from components.language import Text
from components.problems import InputError, Place, Problem, excerpt
from playtest.records.database import damaged, exists, transaction
from playtest.records.record import Draft, Record, Seat

_LARGEST_INTEGER = 2**63 - 1


class Stored(NamedTuple):
    number: int
    new: bool
    """Whether it was added. False if the same tableau was already saved for that date."""


Also = Callable[[sqlite3.Connection, int], None]
"""Something to do with a record's number, in the transaction that stores it."""


def add(
    path: Path, record: Record, also: Also = lambda db, number: None, again: bool = False
) -> Stored:
    """Store a record, unless the same tableau is saved for that date and `again` is false."""
    with transaction(path, write=True) as db:
        twin = None if again else _twin(db, record)
        number = twin or _write(db, record)
        also(db, number)
    return Stored(number, new=twin is None)


def twin_of(path: Path, record: Record) -> Record | None:
    """Return the record that has the same players and cards on the same date."""
    with transaction(path) as db:
        return _find(db, [number], path)[0] if (number := _twin(db, record)) else None


def _twin(db: sqlite3.Connection, record: Record) -> int | None:
    """Compare the tableaux themselves, since an import's key was made without knowing the game."""
    asked = "SELECT number, tableau FROM records WHERE date = ? AND game = ? AND deleted IS NULL"
    key = record.tableau_key
    for number, tableau in db.execute(asked, (record.date.isoformat(), record.game)):
        with suppress(ValueError, RecursionError):  # reading such a record reports the damage
            if replace(record, tableau=json.loads(tableau)).tableau_key == key:
                return int(number)
    return None


def change(
    path: Path,
    number: int,
    changed: Callable[[Record], Record],
    also: Also = lambda db, number: None,
) -> Record:
    """Replace a record by what `changed` makes of it, under the same number."""
    with transaction(path, write=exists(path)) as db:
        old = _find(db, [number], path)[0]
        new = changed(old)
        key = db.execute("SELECT tableau_key FROM records WHERE number = ?", (number,)).fetchone()[
            0
        ]
        _write(db, new, number, key.split()[0] if new.tableau is old.tableau else "")
        also(db, number)
        return _find(db, [number], path)[0]


def add_missing(path: Path, records: Sequence[Record]) -> list[int]:
    """Store those of the records that the database lacks, and return their numbers.

    A game that was deleted here, or given another date, is not missing. A record keeps its number
    if that was never used.
    """

    def identity(record: Record) -> tuple[datetime.date, str]:
        return record.date, replace(record, tableau=record.whole_tableau).tableau_key

    with transaction(path, write=True) as db:
        here = {record.number: identity(record) for record in _all(db, path, "1")}
        present, added = Counter(here.values()), []
        for record in sorted(records, key=lambda record: record.number):
            key = identity(record)
            if record.number in here and here[record.number][1] == key[1]:
                key = here[record.number]
            present[key] -= 1
            if present[key] < 0:
                used = db.execute(
                    "SELECT max(seq) FROM sqlite_sequence WHERE name = 'records'"
                ).fetchone()[0]
                added.append(
                    _write(db, record, record.number if record.number > (used or 0) else None)
                )
    return added


def _write(db: sqlite3.Connection, record: Record, number: int | None = None, key: str = "") -> int:
    date, key = record.date.isoformat(), key or record.tableau_key
    asked = "SELECT tableau_key FROM records WHERE date = ? AND number IS NOT ?"
    taken = {row[0] for row in db.execute(asked, (date, number))}
    row = {
        "number": number,
        "date": date,
        "saved": _now(),
        "game": record.game,
        "title_en": record.title.en,
        "title_ja": record.title.ja,
        "draft_en": record.draft.label.en,
        "draft_ja": record.draft.label.ja,
        "fingerprint": record.draft.fingerprint,
        "variant": record.variant,
        "rulings": json.dumps(dict(record.rulings)),
        "note": record.note,
        "winner": record.winner,
        "tableau": json.dumps(dict(record.tableau)),
        # A date and a key are unique, so a second game with the same cards gets a number after it.
        "tableau_key": next(k for n in count() if (k := f"{key} {n}" if n else key) not in taken),
        "shared": json.dumps(record.shared),
        "role_kind_en": record.role_kind.en,
        "role_kind_ja": record.role_kind.ja,
    }
    updates = ", ".join(f"{column} = excluded.{column}" for column in list(row)[1:])
    insert = f"INSERT INTO records ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
    made = db.execute(
        f"{insert} ON CONFLICT (number) DO UPDATE SET {updates}", _storable(row.values())
    )
    number = number or made.lastrowid
    assert number is not None
    db.execute("DELETE FROM seats WHERE record = ?", (number,))
    for index, seat in enumerate(record.seats):
        values = (number, index, seat.name, seat.role_id, *seat.role, seat.score, seat.claimed)
        db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", _storable(values))
    return number


def _now() -> str:
    return datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds")


def read_all(path: Path, deleted: bool = False) -> list[Record]:
    """Read every record, oldest game first; or with `deleted`, those that can be restored."""
    with transaction(path) as db:
        return _all(db, path, f"deleted IS {'NOT' * deleted} NULL")


def _all(db: sqlite3.Connection, path: Path, where: str) -> list[Record]:
    seats = defaultdict(list)
    for seat in db.execute("SELECT * FROM seats ORDER BY record, seat"):
        seats[seat["record"]].append(seat)
    rows = db.execute(f"SELECT * FROM records WHERE {where} ORDER BY date, number")
    return [_record(row, seats[row["number"]], path) for row in rows]


def read(path: Path, number: int) -> Record:
    with transaction(path) as db:
        return _find(db, [number], path)[0]


def delete(path: Path, numbers: Iterable[int], restore: bool = False) -> list[Record]:
    """Set aside all of these records, or with `restore` bring them back; none if one is missing."""
    with transaction(path, write=exists(path)) as db:
        records = _find(db, list(dict.fromkeys(numbers)), path, deleted=restore)
        rows = [(None if restore else _now(), record.number) for record in records]
        db.executemany("UPDATE records SET deleted = ? WHERE number = ?", rows)
    return records


def _find(
    db: sqlite3.Connection, numbers: list[int], path: Path, deleted: bool = False
) -> list[Record]:
    asked = f"SELECT * FROM records WHERE number = ? AND deleted IS {'NOT' * deleted} NULL"
    records, missing = [], []
    for number in numbers:
        wanted = (number if abs(number) <= _LARGEST_INTEGER else 0,)
        if row := db.execute(asked, wanted).fetchone():
            seats = db.execute("SELECT * FROM seats WHERE record = ? ORDER BY seat", wanted)
            records.append(_record(row, seats.fetchall(), path))
        else:
            missing.append(_no_record(number, path, deleted))
    if missing:
        raise InputError(*missing)
    return records


def _no_record(number: int, path: Path, deleted: bool) -> Problem:
    shown = excerpt(number)
    message = Text(
        f"There is no {'deleted ' * deleted}record {shown}.",
        f"{'削除された' * deleted}記録 {shown} はありません。",
    )
    command = "pnp records list" + " --deleted" * deleted
    fix = Text(f"See '{command}'.", f"「{command}」で番号を確かめてください。")
    return Problem("unknown-record", message, fix, Place(str(path)), value=shown)


def _record(row: sqlite3.Row, seats: list[sqlite3.Row], path: Path) -> Record:
    """Build a record from its rows. Check them, as SQLite lets any tool store anything anywhere."""
    try:
        tableau, rulings = json.loads(row["tableau"]), json.loads(row["rulings"])
        shared = tuple(json.loads(row["shared"]))
        if not (
            seats
            and isinstance(tableau, dict)
            and isinstance(rulings, dict)
            and row["winner"] in (None, *range(len(seats)))
            and all(type(seat) is int and seat in range(len(seats)) for seat in shared)
            and not any(isinstance(cell, bytes) for cells in (row, *seats) for cell in cells)
        ):
            raise damaged(path)
        return Record(
            date=datetime.date.fromisoformat(row["date"]),
            game=row["game"],
            title=Text(row["title_en"], row["title_ja"]),
            draft=Draft(Text(row["draft_en"], row["draft_ja"]), row["fingerprint"]),
            variant=row["variant"],
            rulings=rulings,
            seats=tuple(map(_seat, seats)),
            winner=row["winner"],
            tableau=tableau,
            note=row["note"],
            number=row["number"],
            shared=shared,
            role_kind=Text(row["role_kind_en"], row["role_kind_ja"]),
        )
    except (ValueError, TypeError, IndexError, OverflowError):
        raise damaged(path) from None


def _seat(row: sqlite3.Row) -> Seat:
    claimed = None if row["claimed"] is None else _points(row["claimed"])
    role = Text(row["role_en"], row["role_ja"])
    return Seat(row["name"], row["role"], role, _points(row["score"]), claimed)


def _points(cell: float) -> float:
    return cell if isinstance(cell, float) and cell != int(cell) else int(cell)


def _storable(values: Iterable[object]) -> list[object]:
    """Replace what UTF-8 can't encode, which a command line in the wrong encoding yields."""
    return [v.encode(errors="replace").decode() if isinstance(v, str) else v for v in values]
