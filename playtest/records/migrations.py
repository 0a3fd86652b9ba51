"""The playtest database's schema, as the steps that build it."""

import sqlite3
from collections.abc import Callable

from playtest.records import rows
from playtest.records.upgrading import upgraded

Action = str | Callable[[sqlite3.Connection], None]
"""An SQL statement, or a function for what SQL can't do."""


def _give_identities(db: sqlite3.Connection) -> None:
    for record in upgraded(rows.read_all(db)):
        rows.write(db, record)


def _renew_play_keys(db: sqlite3.Connection) -> None:
    records = rows.read_all(db)
    db.execute("DELETE FROM earlier_revisions")  # or `write` would leave them as they are
    for record in records:
        rows.write(db, record)


MIGRATIONS: tuple[tuple[Action, ...], ...] = (
    (
        # AUTOINCREMENT, so that a deleted record's number never comes to mean another game.
        """CREATE TABLE records (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            date TEXT NOT NULL,
            saved TEXT NOT NULL,
            game TEXT NOT NULL,
            title_en TEXT NOT NULL,
            title_ja TEXT NOT NULL,
            draft_en TEXT NOT NULL,
            draft_ja TEXT NOT NULL,
            fingerprint TEXT NOT NULL,
            variant TEXT,
            rulings TEXT NOT NULL,
            note TEXT NOT NULL,
            winner INTEGER,
            tableau TEXT NOT NULL,
            tableau_key TEXT NOT NULL,
            UNIQUE (date, tableau_key)
        )""",
        """CREATE TABLE seats (
            record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
            seat INTEGER NOT NULL,
            name TEXT NOT NULL,
            role TEXT NOT NULL,
            role_en TEXT NOT NULL,
            role_ja TEXT NOT NULL,
            score INTEGER NOT NULL,
            claimed INTEGER,
            PRIMARY KEY (record, seat)
        )""",
    ),
    (
        """CREATE TABLE sittings (
            id TEXT PRIMARY KEY,
            date TEXT NOT NULL,
            setup TEXT NOT NULL,
            record INTEGER REFERENCES records ON DELETE CASCADE
        )""",
        """CREATE TABLE taps (
            number INTEGER PRIMARY KEY,
            sitting TEXT NOT NULL REFERENCES sittings ON DELETE CASCADE,
            id TEXT NOT NULL,
            tap TEXT NOT NULL,
            UNIQUE (sitting, id)
        )""",
    ),
    (
        "ALTER TABLE records ADD COLUMN shared TEXT NOT NULL DEFAULT '[]'",
        "ALTER TABLE records ADD COLUMN role_kind_en TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN role_kind_ja TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN deleted TEXT",
        "ALTER TABLE sittings ADD COLUMN saved INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE sittings ADD COLUMN reopened INTEGER NOT NULL DEFAULT 0",
        """UPDATE sittings SET saved = (SELECT count(*) FROM taps WHERE sitting = sittings.id)
            WHERE record IS NOT NULL""",
        """UPDATE records SET role_kind_en = 'subject', role_kind_ja = '教科'
            WHERE instr(tableau, '"subject": ')""",
        """UPDATE records SET role_kind_en = 'disciple', role_kind_ja = '弟子'
            WHERE instr(tableau, '"disciple": ')""",
    ),
    (
        # `tableau_key` was unique on its date, which an identity is too.
        "ALTER TABLE records RENAME COLUMN tableau_key TO id",
        "ALTER TABLE records ADD COLUMN revision INTEGER NOT NULL DEFAULT 1",
        "ALTER TABLE records ADD COLUMN revision_id TEXT NOT NULL DEFAULT ''",
        "ALTER TABLE records ADD COLUMN unverified INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE records ADD COLUMN play_key TEXT NOT NULL DEFAULT ''",
        """CREATE TABLE earlier_revisions (
            record INTEGER NOT NULL REFERENCES records ON DELETE CASCADE,
            revision INTEGER NOT NULL,
            play_key TEXT NOT NULL,
            cells TEXT NOT NULL,
            PRIMARY KEY (record, revision)
        )""",
        _give_identities,
        "CREATE UNIQUE INDEX records_by_id ON records (id)",
        "CREATE INDEX records_by_play ON records (play_key)",
        "CREATE INDEX earlier_revisions_by_play ON earlier_revisions (play_key)",
        "CREATE INDEX sittings_by_record ON sittings (record)",
    ),
    # From this version, a `play_key` ignores the case of the players' names.
    (_renew_play_keys,),
    (
        "ALTER TABLE records ADD COLUMN draft_number INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE records ADD COLUMN titles TEXT NOT NULL DEFAULT '{}'",
    ),
    (
        "ALTER TABLE records ADD COLUMN ending TEXT NOT NULL DEFAULT '{}'",
        "ALTER TABLE records ADD COLUMN feedback TEXT NOT NULL DEFAULT '[]'",
        """CREATE TABLE sendings (
            record INTEGER PRIMARY KEY REFERENCES records ON DELETE CASCADE,
            revision INTEGER NOT NULL
        )""",
    ),
)
"""The schema's steps: step n takes version n to n + 1. Add steps; never edit a released one."""
