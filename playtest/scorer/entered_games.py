"""Store the games being entered on phones. Each tap is a row, so none can overwrite another."""

import datetime
import json
import secrets
import sqlite3
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from components.language import Text
from components.problems import InputError, Problem
from playtest.records.database import transaction


class Tap(NamedTuple):
    """One edit from a phone.

    `op` is `add` or `remove` for one item of a zone, `set` for a value, or `undo` for this device's
    last tap.
    """

    id: str
    device: str
    op: str
    stage: int = 0
    """The year end, counted from 1, or 0 for the final tally."""
    seat: int = 0
    zone: str = ""
    value: Any = None


class Setup(NamedTuple):
    game: str
    variant: str | None
    players: Sequence[Sequence[str]]
    """Each seat's name, and subject or disciple."""
    rulings: Mapping[str, str]


class EnteredGame(NamedTuple):
    id: str
    date: datetime.date
    setup: Setup
    record: int | None
    """The number of its record, once it is saved."""
    taps: tuple[Tap, ...] = ()

    @property
    def version(self) -> int:
        return len(self.taps)

    def standing(self) -> list[Tap]:
        """Return the taps that were not undone, in order."""
        kept: list[Tap] = []
        for tap in self.taps:
            if tap.op != "undo":
                kept.append(tap)
            elif own := [other for other in kept if other.device == tap.device]:
                kept.remove(own[-1])
        return kept


def start(path: Path, setup: Setup) -> str:
    key = secrets.token_hex(6)
    with transaction(path, write=True) as db:
        row = (key, datetime.date.today().isoformat(), json.dumps(setup))
        db.execute("INSERT INTO sittings (id, date, setup) VALUES (?, ?, ?)", row)
    return key


def unfinished(path: Path) -> list[EnteredGame]:
    """Return the 50 newest unfinished games, newest first, without their taps."""
    with transaction(path) as db:
        rows = db.execute(
            "SELECT * FROM sittings WHERE record IS NULL ORDER BY rowid DESC LIMIT 50"
        )
        return [_entered_game(row) for row in rows]


def read(path: Path, key: str) -> EnteredGame | None:
    with transaction(path) as db:
        return _read(db, key)


def add_tap(path: Path, key: str, tap: Tap, seen: int) -> EnteredGame | None:
    """Add a tap and return the game, or None if there is no such game.

    A tap that is sent twice counts once. `seen` is the version that its sender was looking at.
    """
    with transaction(path, write=True, verify=False) as db:
        entered = _read(db, key)
        if entered is None or any(other.id == tap.id for other in entered.taps):
            return entered
        if entered.record is not None:
            raise InputError(
                Problem(
                    "finished",
                    Text(
                        "This game is saved, and can't be changed.",
                        "このゲームは保存済みで、変更できません。",
                    ),
                )
            )
        unseen = (other for other in entered.taps[seen:] if other.device != tap.device)
        if tap.op == "set" and any(
            other[2:6] == tap[2:6] and other.value != tap.value for other in unseen
        ):
            message = Text(
                "Another phone has just changed that.", "別の端末が、いまその項目を変更しました。"
            )
            fix = Text(
                "Enter it again if yours is right.",
                "こちらの値が正しければ、もう一度入力してください。",
            )
            raise InputError(Problem("changed-elsewhere", message, fix))
        db.execute(
            "INSERT INTO taps (sitting, id, tap) VALUES (?, ?, ?)", (key, tap.id, json.dumps(tap))
        )
        return entered._replace(taps=(*entered.taps, tap))


def finish(db: sqlite3.Connection, key: str, version: int, record: int) -> None:
    """Link a game to its record, in the transaction that stores the record.

    Fail if a tap has arrived since `version`, the version that was scored.
    """
    if db.execute("SELECT count(*) FROM taps WHERE sitting = ?", (key,)).fetchone()[0] != version:
        message = Text(
            "Another phone has just changed this game.",
            "別の端末が、いまこのゲームを変更しました。",
        )
        fix = Text(
            "Go back, look at the scores, and save again.",
            "戻って得点を確かめてから、もう一度保存してください。",
        )
        raise InputError(Problem("changed-elsewhere", message, fix))
    db.execute("UPDATE sittings SET record = ? WHERE id = ?", (record, key))


def discard(path: Path, key: str) -> None:
    with transaction(path, write=True) as db:
        db.execute("DELETE FROM sittings WHERE id = ? AND record IS NULL", (key,))


def _read(db: sqlite3.Connection, key: str) -> EnteredGame | None:
    row = db.execute("SELECT * FROM sittings WHERE id = ?", (key,)).fetchone()
    if row is None:
        return None
    taps = db.execute("SELECT tap FROM taps WHERE sitting = ? ORDER BY number", (key,))
    return _entered_game(row)._replace(taps=tuple(Tap(*json.loads(tap[0])) for tap in taps))


def _entered_game(row: sqlite3.Row) -> EnteredGame:
    date = datetime.date.fromisoformat(row["date"])
    return EnteredGame(row["id"], date, Setup(*json.loads(row["setup"])), row["record"])
