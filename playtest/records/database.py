"""Open the playtest database, migrate it to the current schema, and run transactions on it."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from components.files.outputs import require_folder
from components.messages import tr
from components.problems import FileError, Place, Problem, excerpt, file_error
from playtest.records.migrations import MIGRATIONS

APPLICATION_ID = 0x706E7021  # "pnp!"
WAIT_SECONDS = 30.0
"""How long to wait for another writer."""

_HEADER_BYTES = 100


@contextmanager
def transaction(
    path: Path, write: bool = False, verify: bool = True
) -> Iterator[sqlite3.Connection]:
    """Run the block as one transaction, so that all of it takes effect or none.

    Only a writer creates the file. A writer first checks the whole file for damage, unless `verify`
    is false to save time.
    """
    try:
        with closing(_connect(path, write)) as connection:
            yield _begun(connection, path, write, verify)
            connection.commit()
    except OSError as error:
        raise file_error(path, error, writing=write) from None
    except sqlite3.Error as error:
        raise _explained(error, path, write) from None


def exists(path: Path) -> bool:
    """Return whether anything has been written to `path`. A killed first save leaves 0 bytes."""
    try:
        return path.stat().st_size > 0 or not path.is_file()
    except (FileNotFoundError, NotADirectoryError):
        return False
    except OSError as error:
        raise file_error(path, error) from None


def _connect(path: Path, write: bool) -> sqlite3.Connection:
    if exists(path):
        # SQLite would take a file of one byte for an empty database, and overwrite it.
        if not path.is_file() or path.stat().st_size < _HEADER_BYTES:
            raise _foreign(path)
    elif write:
        require_folder(path.parent)
        path.parent.mkdir(parents=True, exist_ok=True)
    else:
        return sqlite3.connect(":memory:", isolation_level=None)
    # Even a reader asks for write access, to roll back what a killed writer left half done.
    # A path, because SQLite refuses the URI of a network share.
    connection = sqlite3.connect(path.absolute(), timeout=WAIT_SECONDS, isolation_level=None)
    if write or os.access(path, os.W_OK):
        return connection
    # A write-protected backup may need migrating, so it is read through a copy.
    with closing(connection):
        copy = sqlite3.connect(":memory:", isolation_level=None)
        connection.backup(copy)
    return copy


def _begun(
    connection: sqlite3.Connection, path: Path, write: bool, verify: bool
) -> sqlite3.Connection:
    connection.row_factory = sqlite3.Row
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    if not write:
        connection.execute("BEGIN")
        if _version(connection, path) == len(MIGRATIONS):
            return connection
        connection.rollback()
    # The version is read under the write lock, so that two processes never both migrate.
    connection.execute("BEGIN IMMEDIATE")
    version = _version(connection, path)
    if verify and connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise _damaged(path)
    for reached, step in enumerate(MIGRATIONS[version:], version + 1):
        for action in step:
            if isinstance(action, str):
                connection.execute(action)
            else:
                action(connection)
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {reached}")
    return connection


def _version(connection: sqlite3.Connection, path: Path) -> int:
    owner = connection.execute("PRAGMA application_id").fetchone()[0]
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    tables = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()[0]
    if version < 0 or (owner != APPLICATION_ID and (owner or version or tables)):
        raise _foreign(path)
    if version > len(MIGRATIONS):
        message = tr(
            "A newer pnp wrote this database (version {version}; this one reads up to {newest}).",
            version=version,
            newest=len(MIGRATIONS),
        )
        fix = tr("Upgrade pnp. The file is unchanged.")
        raise FileError(Problem("newer-database", message, fix, Place(str(path))))
    return version


def _explained(error: sqlite3.Error, path: Path, write: bool) -> FileError:
    code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_ERROR) & 0xFF
    if code == sqlite3.SQLITE_NOTADB:
        return _foreign(path)
    if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR, sqlite3.SQLITE_CONSTRAINT):
        return _damaged(path)
    if code in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
        message = tr("Another program is keeping this database locked.")
        fix = tr("Close it, and try again.")
        return FileError(Problem("busy-database", message, fix, Place(str(path))))
    return file_error(path, OSError(excerpt(error)), writing=write)


def _foreign(path: Path) -> FileError:
    message = tr("This is not a pnp playtest database.")
    fix = tr("It is unchanged. Name another file with --db.")
    return FileError(Problem("foreign-database", message, fix, Place(str(path))))


def _damaged(path: Path) -> FileError:
    message = tr("This database is damaged.")
    fix = tr("It is unchanged. Restore a backup, or name another file with --db.")
    return FileError(Problem("damaged-database", message, fix, Place(str(path))))
