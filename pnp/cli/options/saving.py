"""Define the `--save` options, and save a checked game as a record."""

import datetime
import functools
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import click

from checker.report import Report
from components.language import Lang, Text, fold
from pnp.cli.data_folder import database
from pnp.cli.options.shared import db_option
from pnp.cli.terminal import say


class SaveOptions(NamedTuple):
    """The options for saving a game. The defaults are today and the user's own database."""

    note: str = ""
    date: datetime.date | None = None
    db: Path | None = None


def read_date(_: click.Context, __: click.Parameter, typed: str | None) -> datetime.date | None:
    if typed is None:
        return None
    parts = re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", fold(typed))
    try:
        return datetime.date(*map(int, parts.groups() if parts else (0, 0, 0)))
    except ValueError:
        raise click.BadParameter(f"{typed!r} is not a date such as 2026-03-14.") from None


def save_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --save, --note, --date and --db, passed to `command` as `saving: SaveOptions | None`."""

    @functools.wraps(command)
    def gathered(
        save: bool, note: str | None, date: datetime.date | None, db: Path | None, **others: Any
    ) -> None:
        for name, value in (("--note", note), ("--date", date), ("--db", db)):
            if value is not None and not save:
                raise click.UsageError(f"{name} only applies with --save.")
        command(saving=SaveOptions(note or "", date, db) if save else None, **others)

    options = (
        click.option("--save", is_flag=True, help="Keep the result, for pnp stats."),
        click.option("--note", metavar="TEXT", help="A note to save with it."),
        click.option(
            "--date",
            metavar="YYYY-MM-DD",
            callback=read_date,
            help="The day it was played.  [default: today]",
        ),
        db_option,
    )
    decorated: Callable[..., None] = gathered
    for option in reversed(options):
        decorated = option(decorated)
    return decorated


def save(report: "Report", saving: SaveOptions, lang: Lang) -> int:
    """Store a game, say so on standard error, and return its record's number.

    Raises `InputError` unless the report is settled, and `FileError` if the database is unusable.
    """
    # SQLite is slow to load, and most checks save nothing.
    from playtest.records import store  # noqa: PLC0415
    from playtest.records.record import record_of  # noqa: PLC0415

    record = record_of(report, saving.date or datetime.date.today(), saving.note)
    path = database(saving.db)
    number, new = store.add(path, record)
    if new:
        notice = Text(
            f"Saved as record {number} in {path}.", f"記録 {number} として {path} に保存しました。"
        )
    else:
        notice = Text(
            f"Already saved on {record.date} as record {number}, which is unchanged. To correct it, use 'pnp records edit {number}'.",
            f"{record.date} の記録 {number} として保存済みです（変更していません）。直すには「pnp records edit {number}」を使います。",
        )
    say(notice.of(lang), err=True)
    return number
