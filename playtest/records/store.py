"""Add, read and delete records in the database. Each public function is one transaction."""

import datetime
import json
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable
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


def add(
    path: Path,
    record: Record,
    also: Callable[[sqlite3.Connection, int], None] = lambda db, number: None,
) -> Stored:
    """Store a record, unless the same tableau is already saved for that date.

    Either way, call `also` with the record's number, in the same transaction.
    """
    date, key = record.date.isoformat(), record.tableau_key
    row = {
        "date": date,
        "saved": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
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
        "tableau_key": key,
        "shared": json.dumps(record.shared),
        "role_kind_en": record.role_kind.en,
        "role_kind_ja": record.role_kind.ja,
    }
    with transaction(path, write=True) as db:
        twin = "SELECT number FROM records WHERE date = ? AND tableau_key = ?"
        if found := db.execute(twin, (date, key)).fetchone():
            also(db, found[0])
            return Stored(found[0], new=False)
        insert = f"INSERT INTO records ({', '.join(row)}) VALUES ({', '.join('?' * len(row))})"
        number = db.execute(insert, _storable(row.values())).lastrowid
        assert number is not None
        for index, seat in enumerate(record.seats):
            values = (number, index, seat.name, seat.role_id, *seat.role, seat.score, seat.claimed)
            db.execute("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?)", _storable(values))
        also(db, number)
    return Stored(number, new=True)


def read_all(path: Path) -> list[Record]:
    """Read every record, oldest game first."""
    with transaction(path) as db:
        seats = defaultdict(list)
        for seat in db.execute("SELECT * FROM seats ORDER BY record, seat"):
            seats[seat["record"]].append(seat)
        rows = db.execute("SELECT * FROM records ORDER BY date, number")
        return [_record(row, seats[row["number"]], path) for row in rows]


def read(path: Path, number: int) -> Record:
    with transaction(path) as db:
        return _find(db, [number], path)[0]


def delete(path: Path, numbers: Iterable[int]) -> list[Record]:
    """Delete all of these records, or none if one is missing."""
    with transaction(path, write=exists(path)) as db:
        records = _find(db, list(dict.fromkeys(numbers)), path)
        db.executemany("DELETE FROM records WHERE number = ?", [(r.number,) for r in records])
    return records


def _find(db: sqlite3.Connection, numbers: list[int], path: Path) -> list[Record]:
    records, missing = [], []
    for number in numbers:
        wanted = (number if abs(number) <= _LARGEST_INTEGER else 0,)
        if row := db.execute("SELECT * FROM records WHERE number = ?", wanted).fetchone():
            seats = db.execute("SELECT * FROM seats WHERE record = ? ORDER BY seat", wanted)
            records.append(_record(row, seats.fetchall(), path))
        else:
            missing.append(_no_record(number, path))
    if missing:
        raise InputError(*missing)
    return records


def _no_record(number: int, path: Path) -> Problem:
    shown = excerpt(number)
    message = Text(f"There is no record {shown}.", f"記録 {shown} はありません。")
    fix = Text("See 'pnp records list'.", "「pnp records list」で番号を確かめてください。")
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
