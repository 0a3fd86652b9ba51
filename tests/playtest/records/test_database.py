import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from components.problems import FileError
from playtest.records import database, store

WRITER = """
import datetime, sys
from pathlib import Path
from components.language import same
from playtest.records import store
from playtest.records.record import Draft, Record, Seat
seats = tuple(Seat(name, name, same(name), 1) for name in "ABC")
print("ready", flush=True)
sys.stdin.readline()
for n in range(15):
    for owner in (sys.argv[2], "both"):
        tableau = {"owner": owner, "n": n}
        store.add(Path(sys.argv[1]), Record(
            datetime.date(2026, 1, 1), "g", same("g"), Draft(same(""), "f"), None, {}, seats, 0, tableau
        ))
"""
# A tiny cache makes SQLite write to the file itself before the commit.
STALLED = """
import sys
from pathlib import Path
from playtest.records.database import transaction
with transaction(Path(sys.argv[1]), write=True) as db:
    db.execute("PRAGMA cache_size = 1")
    db.execute("DELETE FROM seats")
    db.execute("CREATE TABLE filler AS SELECT zeroblob(2000000)")
    print("ready", flush=True)
    sys.stdin.readline()
"""


def start(script, *args):
    command = [sys.executable, "-c", script, *map(str, args)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def run_sql(db, script):
    with closing(sqlite3.connect(db)) as connection:
        connection.executescript(script)


def test_two_writers_lose_nothing_and_count_nothing_twice(db):
    with start(WRITER, db, "one") as one, start(WRITER, db, "two") as two:
        assert one.stdout.readline() == two.stdout.readline() == "ready\n"
        one.stdin.close()
        two.stdin.close()
    assert (one.returncode, two.returncode) == (0, 0)
    records = store.read_all(db)
    assert sorted((r.tableau["owner"], r.tableau["n"], len(r.seats)) for r in records) == [
        (owner, n, 3) for owner in ("both", "one", "two") for n in range(15)
    ]


@pytest.mark.parametrize("saved", [0, 2])
def test_a_kill_mid_write_loses_no_saved_game(db, played, saved):
    for _ in range(saved):
        played(3, 2, 1)
    with start(STALLED, db) as writer:
        assert writer.stdout.readline() == "ready\n"
        assert db.stat().st_size > 1_000_000
        writer.kill()
        writer.wait()
    assert [[seat.score for seat in r.seats] for r in store.read_all(db)] == [[3, 2, 1]] * saved
    assert played(1, 2, 3) == saved + 1


@pytest.mark.parametrize(
    "command",
    ["stats", "records list", "records show 1", "records delete 1", "records export --to csv"],
)
def test_a_missing_database_is_not_created(pnp, db, command):
    assert pnp(*command.split()).code == (1 if "1" in command else 0)
    assert not db.parent.exists()


@pytest.mark.parametrize(
    ("code", "spoil"),
    [
        ("newer-database", lambda db: run_sql(db, "PRAGMA user_version = 99")),
        ("foreign-database", lambda db: (db.unlink(), run_sql(db, "CREATE TABLE songs (a)"))),
        ("foreign-database", lambda db: db.write_text("game: sotsugyo\n" * 99)),
        ("foreign-database", lambda db: db.write_text("x")),
        ("damaged-database", lambda db: db.write_bytes(db.read_bytes()[:6000])),
        ("damaged-database", lambda db: db.write_bytes(db.read_bytes()[:4096] + b"\xff" * 20480)),
        ("damaged-database", lambda db: run_sql(db, "DROP TABLE seats")),
    ],
)
def test_an_unusable_database_is_named_and_left_whole(pnp, db, played, code, spoil):
    played(3, 2, 1)
    spoil(db)
    before = db.read_bytes()
    run = pnp("stats", "--json")
    assert (run.code, run.codes) == (2, [code])
    assert pnp("records", "delete", 1).code == 2
    with pytest.raises(FileError) as raised:
        played(1, 2, 3)
    assert raised.value.problems[0].code == code
    assert db.read_bytes() == before
    assert list(db.parent.iterdir()) == [db]


@pytest.mark.parametrize("change", ["tableau = '{'", "winner = 7", "date = 'May'", "note = x'ff'"])
def test_nonsense_in_a_row_is_damage(pnp, db, played, change):
    played(3, 2, 1)
    run_sql(db, f"UPDATE records SET {change}")
    assert pnp("stats", "--json").codes == ["damaged-database"]


def test_a_migration_runs_once_and_wholly_or_not_at_all(db, played, monkeypatch):
    played(3, 2, 1)
    released, before = database.MIGRATIONS, db.read_bytes()
    monkeypatch.setattr(database, "MIGRATIONS", (*released, ("CREATE TABLE extra (a)", "oops")))
    with pytest.raises(FileError):
        store.read_all(db)
    assert db.read_bytes() == before
    monkeypatch.setattr(database, "MIGRATIONS", (*released, ("CREATE TABLE extra (a)",)))
    assert len(store.read_all(db)) == len(store.read_all(db)) == 1
    with database.transaction(db) as connection:
        assert connection.execute("SELECT * FROM extra").fetchall() == []


def test_a_lock_that_is_never_released_is_reported(pnp, db, played, monkeypatch):
    played(3, 2, 1)
    monkeypatch.setattr(database, "WAIT_SECONDS", 0)
    with database.transaction(db, write=True):
        run = pnp("records", "delete", 1)
    assert run.code == 2
    assert "busy-database" in run.err
