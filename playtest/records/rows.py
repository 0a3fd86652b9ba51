"""Turn records into the database's rows, and back.

`records` and `seats` hold each game's current revision. `earlier_revisions` holds the same cells
of each earlier one, as JSON.
"""

import datetime
import json
import sqlite3
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from components.language import Text
from playtest.records import feedback
from playtest.records.ending import Ending, Team
from playtest.records.likeness import play_key
from playtest.records.record import Draft, Record, Seat

Cells = Mapping[str, Any]
_LARGEST_INTEGER = 2**63 - 1
_DAMAGE = "a row makes no sense"


def read_all(db: sqlite3.Connection) -> list[Record]:
    """Read every record, deleted or not, oldest game first."""
    seats, earlier = defaultdict(list), defaultdict(list)
    for seat in db.execute("SELECT * FROM seats ORDER BY record, seat"):
        seats[seat["record"]].append(seat)
    for revision in db.execute("SELECT * FROM earlier_revisions ORDER BY record, revision"):
        earlier[revision["record"]].append(revision)
    rows = db.execute("SELECT * FROM records ORDER BY date, number")
    return [_record(row, seats[row["number"]], earlier[row["number"]]) for row in rows]


def read(db: sqlite3.Connection, number: int) -> Record | None:
    if abs(number) > _LARGEST_INTEGER:
        return None
    row = db.execute("SELECT * FROM records WHERE number = ?", (number,)).fetchone()
    if row is None:
        return None
    seats = db.execute("SELECT * FROM seats WHERE record = ? ORDER BY seat", (number,))
    earlier = db.execute(
        "SELECT * FROM earlier_revisions WHERE record = ? ORDER BY revision", (number,)
    )
    return _record(row, seats.fetchall(), earlier.fetchall())


def read_by_id(db: sqlite3.Connection, identity: str) -> Record | None:
    row = db.execute("SELECT number FROM records WHERE id = ?", (identity,)).fetchone()
    return read(db, row[0]) if row else None


def read_by_feedback_source(db: sqlite3.Connection, source: str) -> Record | None:
    """Return the record that has feedback from this source, in any revision."""
    asked = """SELECT number FROM records WHERE instr(feedback, :source)
        UNION SELECT record FROM earlier_revisions WHERE instr(cells, :source)"""
    for (number,) in db.execute(asked, {"source": source}).fetchall():
        record = read(db, number)
        for revision in record.revisions if record else ():
            if any(each.source == source for each in revision.feedback):
                return record
    return None


def numbers_by_play(db: sqlite3.Connection, key: str) -> list[int]:
    """Return the numbers of the records that have this `play_key` in any revision."""
    asked = """SELECT number FROM records WHERE play_key = :key
        UNION SELECT record FROM earlier_revisions WHERE play_key = :key ORDER BY 1"""
    return [row[0] for row in db.execute(asked, {"key": key})]


def last_number(db: sqlite3.Connection) -> int:
    """Return the highest number that a record has ever had."""
    asked = "SELECT max(seq) FROM sqlite_sequence WHERE name = 'records'"
    return db.execute(asked).fetchone()[0] or 0


def write(db: sqlite3.Connection, record: Record) -> int:
    """Store a record under its number, or under the next if it has none. Return the number."""
    cells = _record_cells(record) | {"play_key": play_key(record)}
    # A step of the migrations writes records before the later steps have added their columns.
    columns = {column["name"] for column in db.execute("PRAGMA table_info(records)")}
    cells = {column: value for column, value in cells.items() if column in columns}
    number = record.number or last_number(db) + 1
    updates = ", ".join(f"{column} = excluded.{column}" for column in cells)
    _insert(
        db, "records", {"number": number, **cells}, f"ON CONFLICT (number) DO UPDATE SET {updates}"
    )
    db.execute("DELETE FROM seats WHERE record = ?", (number,))
    for index, seat in enumerate(record.seats):
        _insert(db, "seats", {"record": number, "seat": index, **_seat_cells(seat)})
    for revision in record.earlier:
        seats = [_seat_cells(seat) for seat in revision.seats]
        row = {
            "record": number,
            "revision": revision.revision,
            "play_key": play_key(revision),
            "cells": json.dumps(_record_cells(revision) | {"seats": seats}),
        }
        _insert(db, "earlier_revisions", row, "ON CONFLICT (record, revision) DO NOTHING")
    return number


def _insert(db: sqlite3.Connection, table: str, cells: Cells, on_conflict: str = "") -> None:
    columns, slots = ", ".join(cells), ", ".join("?" for _ in cells)
    values = [_storable(value) for value in cells.values()]
    db.execute(f"INSERT INTO {table} ({columns}) VALUES ({slots}) {on_conflict}", values)


def _storable(value: object) -> object:
    """Replace what UTF-8 can't encode, which a command line in the wrong encoding yields."""
    return value.encode(errors="replace").decode() if isinstance(value, str) else value


def _record_cells(record: Record) -> dict[str, object]:
    return {
        "id": record.id,
        "revision": record.revision,
        "revision_id": record.revision_id,
        "saved": record.saved,
        "deleted": record.saved if record.deleted else None,
        "date": record.date.isoformat(),
        "game": record.game,
        "title_en": record.title.en,
        "title_ja": record.title.ja,
        "draft_en": record.draft.label.en,
        "draft_ja": record.draft.label.ja,
        "fingerprint": record.draft.fingerprint,
        "draft_number": record.draft.number,
        "variant": record.variant,
        "rulings": json.dumps(dict(record.rulings)),
        "note": record.note,
        "winner": record.winner,
        "shared": json.dumps(record.shared),
        "unverified": record.unverified,
        "tableau": json.dumps(dict(record.tableau)),
        "titles": json.dumps(dict(record.titles)),
        "ending": json.dumps(_ending_cell(record.ending)),
        "feedback": json.dumps([feedback.to_data(each) for each in record.feedback]),
        "role_kind_en": record.role_kind.en,
        "role_kind_ja": record.role_kind.ja,
    }


def _ending_cell(ending: Ending) -> dict[str, object]:
    teams = [{"name": list(team.name), "seats": team.seats} for team in ending.teams]
    return {"teams": teams, "outcome": ending.outcome, "grade": list(ending.grade)}


def _ending(cell: Cells) -> Ending:
    teams = [Team(_text(team["name"]), tuple(team["seats"])) for team in cell.get("teams", ())]
    return Ending(tuple(teams), cell.get("outcome"), _text(cell.get("grade", ("", ""))))


def _text(sides: Sequence[object]) -> Text:
    english, japanese = sides
    return Text(str(english), str(japanese))


def _seat_cells(seat: Seat) -> dict[str, object]:
    return {
        "name": seat.name,
        "role": seat.role_id,
        "role_en": seat.role.en,
        "role_ja": seat.role.ja,
        "score": seat.score,
        "claimed": seat.claimed,
    }


def _record(row: sqlite3.Row, seats: list[sqlite3.Row], earlier: list[sqlite3.Row]) -> Record:
    """Build a record from its rows. Check them, as SQLite lets any tool store anything anywhere."""
    try:
        if row["revision"] != len(earlier) + 1:
            raise sqlite3.DatabaseError(_DAMAGE)
        revisions = []
        for revision in earlier:
            cells = json.loads(revision["cells"])
            revisions.append(_revision(row["number"], cells, cells["seats"]))
        current = _revision(row["number"], dict(row), [dict(seat) for seat in seats])
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError):
        raise sqlite3.DatabaseError(_DAMAGE) from None
    return replace(current, earlier=tuple(revisions)) if revisions else current


def _revision(number: int, cells: Cells, seats: Sequence[Cells]) -> Record:
    tableau, rulings = json.loads(cells["tableau"]), json.loads(cells["rulings"])
    shared = tuple(json.loads(cells["shared"]))
    draft_number = cells.get("draft_number", 0)
    ending = _ending(json.loads(cells.get("ending", "{}")))
    said = json.loads(cells.get("feedback", "[]"))
    if not (
        seats
        and ending.fits(len(seats))
        and type(draft_number) is int
        and isinstance(tableau, dict)
        and isinstance(rulings, dict)
        and cells["winner"] in (None, *range(len(seats)))
        and all(type(seat) is int and seat in range(len(seats)) for seat in shared)
        and not any(map(_has_bytes, (cells, *seats)))
    ):
        raise sqlite3.DatabaseError(_DAMAGE)
    return Record(
        date=datetime.date.fromisoformat(cells["date"]),
        game=cells["game"],
        title=Text(cells["title_en"], cells["title_ja"]),
        draft=Draft(Text(cells["draft_en"], cells["draft_ja"]), cells["fingerprint"], draft_number),
        variant=cells["variant"],
        rulings=rulings,
        seats=tuple(map(_seat, seats)),
        winner=cells["winner"],
        tableau=tableau,
        note=cells["note"],
        number=number,
        shared=shared,
        role_kind=Text(cells["role_kind_en"], cells["role_kind_ja"]),
        unverified=bool(cells["unverified"]),
        deleted=cells["deleted"] is not None,
        id=cells["id"],
        revision=cells["revision"],
        revision_id=cells["revision_id"],
        saved=cells["saved"],
        titles={key: str(title) for key, title in json.loads(cells.get("titles", "{}")).items()},
        ending=ending,
        feedback=tuple(feedback.Stored.model_validate(each).feedback for each in said),
    )


def _has_bytes(cells: Cells) -> bool:
    return bytes in map(type, cells.values())


def _seat(cells: Cells) -> Seat:
    claimed = None if cells["claimed"] is None else points(cells["claimed"])
    role = Text(cells["role_en"], cells["role_ja"])
    return Seat(cells["name"], cells["role"], role, points(cells["score"]), claimed)


def points(number: float) -> float:
    """Return a whole number as an `int`, so that a score is always written and digested alike."""
    return number if isinstance(number, float) and number != int(number) else int(number)
