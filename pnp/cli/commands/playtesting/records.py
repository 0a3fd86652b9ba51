"""The `pnp records` command and its subcommands."""

import datetime
import sys
from dataclasses import replace
from pathlib import Path

import click

from checker.played import DraftName
from components.language import Lang
from components.messages import tr_n
from playtest.records import store
from playtest.records.export import VERSION, record_json, revision_json, to_yaml
from playtest.records.feedback import Feedback, with_feedback
from playtest.records.record import Record
from playtest.records.selection import select
from playtest.stats.findings import NO_GAMES
from pnp.cli.data_folder import existing_database
from pnp.cli.options.feedback import FeedbackOptions, feedback_options, with_options
from pnp.cli.options.played_draft import read_draft_name
from pnp.cli.options.record_filters import filter_options
from pnp.cli.options.rescoring import played_game, rescored
from pnp.cli.options.saving import read_date
from pnp.cli.options.shared import db_option, json_option, lang_option, tableau_game_option
from pnp.cli.record_sharing import export, import_
from pnp.cli.reports.records import (
    say_correction,
    say_records,
    say_renaming,
    say_revisions,
)
from pnp.cli.terminal import reporting, say, say_json, writing_out


@click.group("records")
def command() -> None:
    """List, correct, delete, export and import the saved games.

    \b
    Example:
      pnp records export --to csv --out playtests.csv
    """


@command.command("list")
@filter_options
@click.option("--deleted", is_flag=True, help="List those that can be restored instead.")
@db_option
@lang_option
@json_option
def list_(
    game: str | None,
    players: int | None,
    variant: str | None,
    deleted: bool,
    db: Path | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """List the saved games, oldest first.

    \b
    Example:
      pnp records list --game sotsugyo --players 4
    """
    with reporting(lang, as_json):
        selected = select(existing_database(db), game, players, variant)
    found = [record for record in selected if record.deleted == deleted]
    if as_json:
        say_json({"version": VERSION, "records": [record_json(record, lang) for record in found]})
    elif found:
        say_records(found, lang)
    else:
        say(NO_GAMES.of(lang))


@command.command()
@click.argument("number", type=int)
@click.option("--revision", type=int, metavar="N", help="Print this earlier revision.")
@db_option
@lang_option
def show(number: int, revision: int | None, db: Path | None, lang: Lang) -> None:
    """Print a saved game as a tableau that pnp check accepts.

    \b
    Example:
      pnp records show 3 > game-3.yaml
    """
    with reporting(lang):
        record = store.read(existing_database(db), number)
        if revision is not None:
            record = store.revision_of(record, revision)
    text = to_yaml(record, lang)
    try:
        text.encode(sys.stdout.encoding or "ascii")
    except UnicodeEncodeError:
        text = to_yaml(record, lang, unicode=False)  # escape names that would print as "?"
    with writing_out():
        click.echo(text, nl=False)


@command.command()
@click.argument("numbers", type=int, nargs=-1, required=True)
@db_option
@lang_option
def delete(numbers: tuple[int, ...], db: Path | None, lang: Lang) -> None:
    """Delete saved games, until they are restored. If a number is unknown, none is deleted.

    \b
    Example:
      pnp records delete 3 4
    """
    with reporting(lang):
        gone = store.delete(existing_database(db), numbers)
    say_records(gone, lang)
    deleted = " ".join(str(record.number) for record in gone)
    notice = tr_n(
        "Deleted {count} record. To undo it: {command}",
        "Deleted {count} records. To undo it: {command}",
        len(gone),
        command=f"pnp records restore {deleted}",
    )
    say(notice.of(lang))


@command.command()
@click.argument("numbers", type=int, nargs=-1, required=True)
@db_option
@lang_option
def restore(numbers: tuple[int, ...], db: Path | None, lang: Lang) -> None:
    """Bring deleted games back.

    \b
    Example:
      pnp records restore 3
    """
    with reporting(lang):
        say_records(store.delete(existing_database(db), numbers, restore=True), lang)


@command.command()
@click.argument("number", type=int)
@click.option("--note", metavar="TEXT", help="Its new note.")
@click.option("--date", metavar="YYYY-MM-DD", callback=read_date, help="The day it was played.")
@click.option("--tableau", metavar="FILE", help="Its corrected cards, which are scored afresh.")
@tableau_game_option
@click.option(
    "--draft",
    metavar="N|today",
    callback=read_draft_name,
    help="The draft that was really played.  [default: the record's own]",
)
@feedback_options
@click.option("--clear-feedback", is_flag=True, help="First take away all of its feedback.")
@db_option
@lang_option
def edit(
    number: int,
    note: str | None,
    date: datetime.date | None,
    tableau: str | None,
    game: str | None,
    draft: DraftName | None,
    feedback: FeedbackOptions,
    clear_feedback: bool,
    db: Path | None,
    lang: Lang,
) -> None:
    """Correct a saved game. It keeps its number, and its earlier revisions.

    It is scored by its own draft. With --game or --draft and no --tableau, the saved cards are
    scored afresh.

    \b
    Examples:
      pnp records edit 3 --note "Ben's first game"
      pnp records edit 3 --tableau game-3.yaml
      pnp records edit 3 --rating 4 --minutes 35
    """
    changes_feedback = clear_feedback or bool(feedback.given)
    # Beside feedback, --game only says where the cards and the questions are.
    rescores = (tableau, draft) != (None, None) or (game is not None and not changes_feedback)
    if note is None and date is None and not (rescores or changes_feedback):
        raise click.UsageError(
            "Give --note, --date, --tableau, --draft or --game, or feedback such as --rating."
        )
    with reporting(lang):
        path = existing_database(db)
        old = store.read(path, number)
        scored = rescored(old, tableau, game, draft, lang) if rescores else None
        played = played_game(scored or old, game) if feedback.needs_the_game else None

        def changed(record: Record) -> Record:
            kept = () if clear_feedback else record.feedback
            first_hand = next((each for each in kept if not each.revision), Feedback())
            said = with_options(first_hand, feedback, played)
            return replace(
                scored or record,
                date=date or record.date,
                note=record.note if note is None else note,
                feedback=with_feedback(kept, said),
            )

        say_correction(old, store.change(path, number, changed), lang)


@command.command()
@click.argument("number", type=int)
@db_option
@lang_option
@json_option
def revisions(number: int, db: Path | None, lang: Lang, as_json: bool) -> None:
    """List every revision of a saved game, oldest first.

    \b
    Example:
      pnp records revisions 3
    """
    with reporting(lang, as_json):
        record = store.read(existing_database(db), number)
    if as_json:
        listed = [revision_json(revision, lang) for revision in record.revisions]
        say_json({"number": record.number, "id": record.id, "revisions": listed})
    else:
        say_revisions(record, lang)


@command.command()
@click.argument("number", type=int)
@click.argument("revision", type=int)
@db_option
@lang_option
def revert(number: int, revision: int, db: Path | None, lang: Lang) -> None:
    """Bring back an earlier revision of a saved game, with the scores that it had.

    \b
    Example:
      pnp records revert 3 1
    """
    with reporting(lang):
        path = existing_database(db)
        old = store.read(path, number)
        say_correction(old, store.revert(path, number, revision), lang)


@command.command()
@click.argument("old")
@click.argument("new")
@db_option
@lang_option
def rename(old: str, new: str, db: Path | None, lang: Lang) -> None:
    """Give a person another name in every saved game. Use it to merge two spellings.

    \b
    Example:
      pnp records rename Akii Aki
    """
    with reporting(lang):
        say_renaming(store.rename(existing_database(db), old, new), lang)


command.add_command(import_)
command.add_command(export)
