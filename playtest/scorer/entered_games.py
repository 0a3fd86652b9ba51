"""Store the games being entered on phones. Each tap is a row, so none can overwrite another."""

import datetime
import json
import secrets
import sqlite3
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from components.messages import tr
from components.problems import InputError, Problem
from playtest.records.database import transaction
from playtest.scorer.taps import Setup, Tap, standing

CHANGED = Problem(
    "changed-elsewhere",
    tr("Another phone has just changed this game."),
    tr("Look at the scores, and save again."),
)


class OvertakenError(Exception):
    """Another phone has set a value since the sender of a tap last saw it."""


class EnteredGame(NamedTuple):
    id: str
    date: datetime.date
    setup: Setup
    record: int | None
    """The number of its record, once it is saved."""
    saved: int
    """How many of its taps that record holds."""
    reopened: int
    """While it is being corrected, one more than the version at which that began. Otherwise 0."""
    taps: tuple[Tap, ...] = ()

    @property
    def version(self) -> int:
        return len(self.taps)

    @property
    def closed(self) -> bool:
        """Whether it is saved and not being corrected. A tap that still comes is kept as late."""
        return self.record is not None and not self.reopened

    @property
    def late(self) -> tuple[Tap, ...]:
        return self.taps[self.saved :] if self.record is not None else ()

    def standing(self) -> list[Tap]:
        return standing(self.taps)


def start(path: Path, setup: Setup, key: str | None = None) -> str:
    """A page may give the key, so that a start that is sent twice counts once."""
    with transaction(path, write=True) as db:
        return key if key and _read(db, key) else _insert(db, setup, key)


def _insert(db: sqlite3.Connection, setup: Setup, key: str | None = None) -> str:
    key = key or secrets.token_hex(6)
    row = (key, datetime.date.today().isoformat(), json.dumps(setup))
    db.execute("INSERT INTO sittings (id, date, setup) VALUES (?, ?, ?)", row)
    return key


def start_once(path: Path, setup: Setup, afresh: bool) -> tuple[EnteredGame, bool]:
    """Start a game, unless the same one was started today and is unsaved: all join one rematch.

    With `afresh`, only a game that is still empty is joined. Return the game, and whether it is new.
    """
    with transaction(path, write=True) as db:
        asked = "SELECT * FROM sittings WHERE record IS NULL AND date = ? AND setup = ?"
        today = datetime.date.today()
        newest = db.execute(f"{asked} ORDER BY rowid DESC", (today.isoformat(), json.dumps(setup)))
        if row := newest.fetchone():
            entered = _entered_game(db, row)
            if not (afresh and entered.standing()):
                return entered, False
        return EnteredGame(_insert(db, setup), today, setup, None, 0, 0), True


def change_setup(path: Path, key: str, setup: Setup) -> None:
    with transaction(path, write=True) as db:
        db.execute("UPDATE sittings SET setup = ? WHERE id = ?", (json.dumps(setup), key))


def _select(path: Path, where: str, *values: object) -> list[EnteredGame]:
    with transaction(path) as db:
        rows = db.execute(
            f"SELECT * FROM sittings WHERE {where} ORDER BY rowid DESC LIMIT 50", values
        )
        return [_entered_game(db, row) for row in rows.fetchall()]


_KEPT = "record IN (SELECT number FROM records WHERE deleted IS NULL)"


def unfinished(path: Path) -> list[EnteredGame]:
    """Return the 50 newest games that are unsaved or being corrected."""
    return _select(path, f"record IS NULL OR (reopened AND {_KEPT})")


def unsaved_setups(path: Path) -> list[Setup]:
    """Return the setup of every game that is unsaved or being corrected, however many there are."""
    with transaction(path) as db:
        rows = db.execute("SELECT setup FROM sittings WHERE record IS NULL OR reopened")
        return [Setup(*json.loads(row["setup"])) for row in rows]


def with_changes(path: Path) -> list[EnteredGame]:
    """Return the saved games that have taps which their records lack."""
    count = "(SELECT count(*) FROM taps WHERE sitting = sittings.id)"
    return _select(path, f"{_KEPT} AND saved < {count}")


def of_record(path: Path, number: int) -> list[EnteredGame]:
    """Return the games that were saved as a record: more than one, if a second updated it."""
    return _select(path, "record = ?", number)


def latest(path: Path) -> EnteredGame | None:
    with transaction(path) as db:
        row = db.execute("SELECT * FROM sittings ORDER BY rowid DESC LIMIT 1").fetchone()
        return _entered_game(db, row) if row else None


def read(path: Path, key: str) -> EnteredGame | None:
    with transaction(path) as db:
        return _read(db, key)


def add_tap(
    path: Path, key: str, tap: Tap, seen: int, complete: Callable[[EnteredGame], Tap]
) -> EnteredGame | None:
    """Add a tap and return the game, or None if there is no such game.

    A tap that is sent twice counts once. `seen` is the version that its sender was looking at, and
    `complete` gives the tap to store, from the game as it is under the lock.
    """
    with transaction(path, write=True, verify=False) as db:
        entered = _read(db, key)
        if entered is None or any(other.id == tap.id for other in entered.taps):
            return entered
        unseen = (other for other in entered.taps[seen:] if other.device != tap.device)
        if tap.op == "set" and any(_contradicts(other, tap) for other in unseen):
            raise OvertakenError
        _append(db, key, [stored := complete(entered)])
        return entered._replace(taps=(*entered.taps, stored))


def _contradicts(one: Tap, other: Tap) -> bool:
    def target(tap: Tap) -> tuple[str, int, int, str]:
        return tap.op, tap.stage, tap.seat, tap.zone

    return target(one) == target(other) and one.value != other.value


def _append(db: sqlite3.Connection, key: str, taps: Sequence[Tap]) -> None:
    rows = [(key, tap.id, json.dumps(tap)) for tap in taps]
    db.executemany("INSERT INTO taps (sitting, id, tap) VALUES (?, ?, ?)", rows)


def finish(db: sqlite3.Connection, key: str, version: int, record: int) -> None:
    """Link a game to its record, in the transaction that stores the record.

    Fail if a tap has arrived since `version`, the version that was scored, or if it has been saved.
    """
    entered = _read(db, key)
    if entered is None or entered.version != version or entered.closed:
        raise InputError(CHANGED)
    db.execute(
        "UPDATE sittings SET record = ?, saved = ?, reopened = 0 WHERE id = ?",
        (record, version, key),
    )


def reopen(
    path: Path,
    record: int,
    game: str | Setup,
    restate: Callable[[EnteredGame | None], Sequence[Tap]],
) -> str:
    """Open a record for correction in the game with this key, or in a new one. Return the key.

    `restate` gives the taps that bring the game to what the record says. Its late taps stay after
    those.
    """
    with transaction(path, write=True) as db:
        if isinstance(game, str):
            key, entered = game, _read(db, game)
        else:
            key, entered = _insert(db, game), None
        if entered and entered.reopened:
            return key
        if taps := restate(entered):
            late = entered.late if entered else ()
            kept = entered.taps[: entered.saved] if entered else ()
            _rewrite(db, key, [*kept, *taps], late)
        begun = "1 + (SELECT count(*) FROM taps WHERE sitting = sittings.id)"
        db.execute(
            f"UPDATE sittings SET record = ?, reopened = {begun} WHERE id = ?", (record, key)
        )
    return key


def _rewrite(db: sqlite3.Connection, key: str, saved: Sequence[Tap], late: Sequence[Tap]) -> None:
    db.execute("DELETE FROM taps WHERE sitting = ?", (key,))
    _append(db, key, [*saved, *late])
    db.execute("UPDATE sittings SET saved = ? WHERE id = ?", (len(saved), key))


def delete_unsaved(path: Path, key: str, seen: int) -> bool:
    """Delete a game, unless it was saved or has changed since `seen`. Return whether it is gone."""
    with transaction(path, write=True) as db:
        entered = _read(db, key)
        if entered and (entered.record is not None or entered.version != seen):
            return False
        db.execute("DELETE FROM sittings WHERE id = ?", (key,))
        return True


def end_correction(path: Path, key: str, device: str) -> None:
    """Close a correction unsaved, and drop the taps that this device made in it.

    All other taps stay late, and are offered again: their phones may not know of the correction.
    """
    with transaction(path, write=True) as db:
        entered = _read(db, key)
        if entered and entered.reopened:
            since = entered.taps[entered.reopened - 1 :]
            _drop(db, entered, [tap for tap in since if tap.device == device])
            db.execute("UPDATE sittings SET reopened = 0 WHERE id = ?", (key,))


def leave_out(path: Path, key: str, seen: int) -> EnteredGame | None:
    """Drop a saved game's late taps, unless it is being corrected or more came since `seen`.

    Return the game as it was before.
    """
    with transaction(path, write=True) as db:
        entered = _read(db, key)
        if entered and entered.closed and entered.version == seen:
            _drop(db, entered, entered.late)
        return entered


def _drop(db: sqlite3.Connection, entered: EnteredGame, unwanted: Sequence[Tap]) -> None:
    """Make some late taps void. They stay stored, so that one that is sent again stays void."""
    if not unwanted:
        return
    ids = [tap.id for tap in unwanted]
    drop = Tap(secrets.token_hex(8), "", "drop", value=ids)
    still_late = [tap for tap in entered.late if tap.id not in ids]
    _rewrite(db, entered.id, [*entered.taps[: entered.saved], *unwanted, drop], still_late)


def _read(db: sqlite3.Connection, key: str) -> EnteredGame | None:
    row = db.execute("SELECT * FROM sittings WHERE id = ?", (key,)).fetchone()
    return _entered_game(db, row) if row else None


def _entered_game(db: sqlite3.Connection, row: sqlite3.Row) -> EnteredGame:
    rows = db.execute("SELECT tap FROM taps WHERE sitting = ? ORDER BY number", (row["id"],))
    return EnteredGame(
        row["id"],
        datetime.date.fromisoformat(row["date"]),
        Setup(*json.loads(row["setup"])),
        row["record"],
        row["saved"],
        row["reopened"],
        tuple(Tap(*json.loads(tap[0])) for tap in rows),
    )
