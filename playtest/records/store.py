"""Add, read, change and delete records in the database. Each public function is one transaction.

Nothing is ever overwritten: each change is a new revision of its record.
"""

import sqlite3
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from components.messages import tr
from components.problems import InputError, Place, Problem, excerpt
from playtest.records import rows
from playtest.records.database import exists, transaction
from playtest.records.likeness import play_key
from playtest.records.merging import Merge, merge
from playtest.records.record import Record
from playtest.records.renaming import with_new_name
from playtest.records.revisions import first_revision, revised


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
        twin = None if again else find_twin(db, record)
        number = twin.number if twin else rows.write(db, first_revision(record))
        also(db, number)
    return Stored(number, new=twin is None)


def twin_of(path: Path, record: Record) -> Record | None:
    """Return the record that has, or once had, the same players and cards on the same date."""
    with transaction(path) as db:
        return find_twin(db, record)


def find_twin(db: sqlite3.Connection, record: Record) -> Record | None:
    # The stored key ignores the order of all cards, since an import doesn't know the game's holds.
    key = play_key(record, record.ordered)
    for number in rows.numbers_by_play(db, play_key(record)):
        other = rows.read(db, number)
        if other is None or other.deleted:
            continue
        if any(play_key(revision, record.ordered) == key for revision in other.revisions):
            return other
    return None


def change(
    path: Path,
    number: int,
    changed: Callable[[Record], Record],
    also: Also = lambda db, number: None,
) -> Record:
    """Make what `changed` makes of a record its next revision, unless that changes nothing."""
    with transaction(path, write=exists(path)) as db:
        (old,) = _find(db, [number], path)
        rows.write(db, revised(old, changed(old)))
        also(db, number)
        return _find(db, [number], path)[0]


def revert(path: Path, number: int, revision: int) -> Record:
    """Bring back an earlier revision, as the record's next one."""
    return change(path, number, lambda now: replace(revision_of(now, revision), deleted=False))


def rename(path: Path, old: str, new: str) -> list[Record]:
    """Give a person a new name, as a revision of each of their games. Return those that changed."""
    with transaction(path, write=exists(path)) as db:
        records = {record.number: record for record in rows.read_all(db) if not record.deleted}
        changed = with_new_name(list(records.values()), old, new)
        revisions = [revised(records[record.number], record) for record in changed]
        for record in revisions:
            rows.write(db, record)
    return revisions


def revision_of(record: Record, revision: int) -> Record:
    if 1 <= revision <= record.revision:
        return record.revisions[revision - 1]
    shown = excerpt(revision)
    command = f"pnp records revisions {record.number}"
    message = tr(
        "Record {number} has no revision {revision}.", number=record.number, revision=shown
    )
    fix = tr("See '{command}'.", command=command)
    raise InputError(Problem("unknown-revision", message, fix, value=shown))


def take_in(path: Path, records: Sequence[Record]) -> Merge:
    """Store the games and revisions of an export that the database lacks.

    An added record keeps its number if that was never used.
    """
    with transaction(path, write=True) as db:
        found = merge(rows.read_all(db), records)
        for update in found.updates:
            rows.write(db, update.after)
        added, last = [], rows.last_number(db)
        for record in found.added:
            last = max(last + 1, record.number)
            added.append(replace(record, number=last))
            rows.write(db, added[-1])
    return found._replace(added=added)


def read_all(path: Path, deleted: bool = False) -> list[Record]:
    """Read every record, oldest game first; or with `deleted`, those that can be restored."""
    return [record for record in read_with_deleted(path) if record.deleted == deleted]


def read_with_deleted(path: Path) -> list[Record]:
    with transaction(path) as db:
        return rows.read_all(db)


def last_change(path: Path) -> str:
    """Return a text that differs whenever a record has been added, changed, deleted or restored."""
    with transaction(path) as db:
        return str(db.execute("SELECT total(revision) FROM records").fetchone()[0])


def read(path: Path, number: int) -> Record:
    with transaction(path) as db:
        return _find(db, [number], path)[0]


def delete(path: Path, numbers: Iterable[int], restore: bool = False) -> list[Record]:
    """Set aside all of these records, or with `restore` bring them back; none if one is missing."""
    with transaction(path, write=exists(path)) as db:
        records = _find(db, list(dict.fromkeys(numbers)), path, deleted=restore)
        for record in records:
            rows.write(db, revised(record, replace(record, deleted=not restore)))
    return records


def _find(
    db: sqlite3.Connection, numbers: list[int], path: Path, deleted: bool = False
) -> list[Record]:
    records, missing = [], []
    for number in numbers:
        record = rows.read(db, number)
        if record and record.deleted == deleted:
            records.append(record)
        elif record and record.deleted:
            missing.append(_is_deleted(number, path))
        else:
            missing.append(_no_record(number, path, deleted))
    if missing:
        raise InputError(*missing)
    return records


def _is_deleted(number: int, path: Path) -> Problem:
    command = f"pnp records restore {number}"
    message = tr("Record {number} is deleted.", number=number)
    fix = tr("'{command}' brings it back.", command=command)
    return Problem("unknown-record", message, fix, Place(str(path)), value=str(number))


def _no_record(number: int, path: Path, deleted: bool) -> Problem:
    shown = excerpt(number)
    if deleted:
        message = tr("There is no deleted record {number}.", number=shown)
        command = "pnp records list --deleted"
    else:
        message = tr("There is no record {number}.", number=shown)
        command = "pnp records list"
    fix = tr("See '{command}'.", command=command)
    return Problem("unknown-record", message, fix, Place(str(path)), value=shown)
