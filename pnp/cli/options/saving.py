"""Define the `--save` options, and save a checked game as a record."""

import datetime
import functools
import re
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import click

from checker.played import Scored
from checker.report import Report
from components.language import Lang, Text, fold
from components.messages import SPACE, join, tr
from components.problems import InputError, Problem
from pnp.cli.data_folder import database
from pnp.cli.options.feedback import FeedbackOptions, feedback_options, with_options
from pnp.cli.options.shared import db_option
from pnp.cli.prompts.console import Console
from pnp.cli.terminal import say

if TYPE_CHECKING:
    from playtest.records.record import Record


class SaveOptions(NamedTuple):
    """The options for saving a game. The defaults are today and the user's own database."""

    note: str = ""
    date: datetime.date | None = None
    db: Path | None = None
    again: bool = False
    feedback: FeedbackOptions = FeedbackOptions()


def read_date(_: click.Context, __: click.Parameter, typed: str | None) -> datetime.date | None:
    if typed is None:
        return None
    parts = re.fullmatch(r"(\d{4})[-/.年](\d\d?)[-/.月](\d\d?)日?", fold(typed))
    if parts:
        with suppress(ValueError):  # no such day
            return datetime.date(*map(int, parts.groups()))
    raise click.BadParameter(f"{typed!r} is not a date such as 2026-03-14.")


def save_options(command: Callable[..., None]) -> Callable[..., None]:
    """Add --save and its options, passed to `command` as `saving: SaveOptions | None`."""

    @functools.wraps(command)
    def gathered(
        save: bool,
        note: str | None,
        date: datetime.date | None,
        db: Path | None,
        again: bool,
        feedback: FeedbackOptions,
        **others: Any,
    ) -> None:
        given = {"--note": note, "--date": date, "--db": db, "--again": again or None}
        for name, value in (given | dict.fromkeys(feedback.given, True)).items():
            if value is not None and not save:
                raise click.UsageError(f"{name} only applies with --save.")
        command(
            saving=SaveOptions(note or "", date, db, again, feedback) if save else None, **others
        )

    options = (
        click.option("--save", is_flag=True, help="Keep the result, for pnp stats."),
        click.option("--note", metavar="TEXT", help="A note to save with it."),
        click.option(
            "--date",
            metavar="YYYY-MM-DD",
            callback=read_date,
            help="The day it was played.  [default: today]",
        ),
        click.option(
            "--again",
            is_flag=True,
            help="It is another game, though one with the same players and cards is saved that day.",
        ),
        feedback_options,
        db_option,
    )
    decorated: Callable[..., None] = gathered
    for option in reversed(options):
        decorated = option(decorated)
    return decorated


def save(
    scored: Scored[Report], saving: SaveOptions, warnings: list[Problem], lang: Lang
) -> tuple[int, Scored[Report]]:
    """Store a game, and say so on standard error. Return its number, and `scored` with its draft.

    Raises `InputError` if the game can't be saved, and `FileError` if the database is unusable.
    """
    # SQLite is slow to load, and most checks save nothing.
    from playtest.records import store  # noqa: PLC0415
    from playtest.records.feedback import Feedback, with_feedback  # noqa: PLC0415
    from pnp.keeping_games import record_with_draft, with_kept_draft  # noqa: PLC0415

    scored = with_kept_draft(scored, warnings)
    record = record_with_draft(scored, saving.date or datetime.date.today(), saving.note)
    said = with_options(Feedback(), saving.feedback, scored.report.scored_by)
    record = replace(record, feedback=with_feedback((), said))
    path = database(saving.db)
    number, new = store.add(path, record, again=saving.again)
    if not new and _is_another_game(number, lang):
        number, new = store.add(path, record, again=True)
    if not new:
        notice = _already_saved(record, store.read(path, number))
    elif record.unverified:
        notice = tr(
            "Saved as record {number} in {path}, as unverified totals.", number=number, path=path
        )
    else:
        notice = tr("Saved as record {number} in {path}.", number=number, path=path)
    say(notice.of(lang), err=True)
    return number, scored


def _is_another_game(twin: int, lang: Lang) -> bool:
    """Ask, if somebody is there to answer."""
    if not (sys.stdin and sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    question = tr(
        "Record {number} has the same players and cards on this date. Is this another game?",
        number=twin,
    )
    try:
        return Console(lang).confirm(question, default=False)
    except EOFError:
        return False


def _already_saved(record: "Record", twin: "Record") -> Text:
    """Say that a game is saved. Raise an error if its record doesn't say all that this one does."""
    choices = tr(
        "To correct it, use '{command}'. If this is another game, add --again.",
        command=f"pnp records edit {twin.number}",
    )
    same_result = (record.scores, record.winners) == (twin.scores, twin.winners)
    same_feedback = all(each in twin.feedback for each in record.feedback)
    if same_result and same_feedback and record.note in ("", twin.note):
        saved = tr(
            "Already saved on {date} as record {number}, which is unchanged.",
            date=twin.date,
            number=twin.number,
        )
        return join([saved, choices], SPACE)
    if same_result and not same_feedback:
        message = tr(
            "Not saved: these players and cards were saved for this date as record {number}, which has other feedback.",
            number=twin.number,
        )
    elif same_result:
        message = tr(
            "Not saved: these players and cards were saved for this date as record {number}, which has another note.",
            number=twin.number,
        )
    else:
        message = tr(
            "Not saved: these players and cards were saved for this date as record {number}, which has another result.",
            number=twin.number,
        )
    raise InputError(Problem("already-saved", message, choices))
