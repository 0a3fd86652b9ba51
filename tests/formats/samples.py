"""Helpers for reading the frozen samples and what pnp makes of them."""

import sqlite3
from contextlib import closing
from pathlib import Path

from pypdfium2 import PdfDocument

V1 = Path(__file__).parent / "v1"


def restore(dump, database):
    """Make a database from one of the SQL dumps."""
    with closing(sqlite3.connect(database)) as db:
        db.executescript((V1 / dump).read_text(encoding="utf-8"))


def printed(path):
    """Return a PDF's text on one line."""
    with closing(PdfDocument(path)) as pdf:
        return " ".join(" ".join(p.get_textpage().get_text_bounded() for p in pdf).split())


def holds(now, then):
    """Say whether `now` has all that `then` did. It may have more keys."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then
