"""`pnp records import` and `pnp records export`."""

import sys
from pathlib import Path

import click

from checker.played import DraftName
from components.language import Lang
from components.loading.games import find_game
from components.messages import tr_n
from components.model.source import Source
from components.problems import has_error
from playtest.records import backups, store
from playtest.records.export import to_csv, to_json
from playtest.records.importing import read_export
from playtest.records.selection import select
from pnp.cli.data_folder import database, existing_database
from pnp.cli.options.completion import complete_game
from pnp.cli.options.importing import is_export, take_results
from pnp.cli.options.played_draft import read_draft_name
from pnp.cli.options.record_filters import filter_options
from pnp.cli.options.shared import db_option, json_option, lang_option
from pnp.cli.reports.records import (
    import_json,
    intake_json,
    say_import,
    say_intake,
)
from pnp.cli.terminal import reporting, say, say_json, say_problems, writing_out
from pnp.receiving import Intake, games_near


@click.command("import")
@click.argument(
    "given", metavar="FILE|LINK...", nargs=-1, required=True, type=click.Path(readable=False)
)
@click.option(
    "--game",
    metavar="GAME",
    shell_complete=complete_game,
    help="The game that testers played.  [default: those in the current folder]",
)
@click.option(
    "--draft",
    metavar="N|today",
    callback=read_draft_name,
    help="Score testers' results by this draft.  [default: each one's own]",
)
@db_option
@lang_option
@json_option
def import_(
    given: tuple[str, ...],
    game: str | None,
    draft: DraftName | None,
    db: Path | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Take in testers' results, or an export's games and corrections. No game is added twice.

    A result is a link, a file or a picture of a QR code, and is scored afresh. Links are found
    among other words. - is standard input.

    \b
    Examples:
      pnp records import --game my-game pnp-result-*.txt
      pnp records import playtests.json
    """
    with reporting(lang, as_json):
        if is_export(given):
            _import_export(Path(given[0]), db, lang, as_json)
            return
        games = [Source(find_game(game))] if game else games_near(Path())
        intake = Intake(database(db), games, draft)
        take_results(intake, given)
    say_problems(intake.problems, lang)
    if as_json:
        say_json(intake_json(intake, lang))
    else:
        say_intake(intake, lang)
    if has_error(intake.problems):
        sys.exit(1)


def _import_export(file: Path, db: Path | None, lang: Lang, as_json: bool) -> None:
    records, warnings = read_export(file, store.read_with_deleted(database(db)))
    found = store.take_in(database(db), records)
    say_problems(warnings, lang)
    if as_json:
        say_json(import_json(found) | {"problems": [each.to_json(lang) for each in warnings]})
    else:
        say_import(found, lang)


@click.command()
@click.option(
    "--to",
    required=True,
    type=click.Choice(("json", "csv"), case_sensitive=False),
    help="JSON holds whole records; CSV has a row for each player.",
)
@click.option(
    "--out",
    type=click.Path(path_type=Path, dir_okay=False, readable=False),
    metavar="FILE",
    help="The file to write.  [default: standard output]",
)
@filter_options
@db_option
@lang_option
def export(
    to: str,
    out: Path | None,
    game: str | None,
    players: int | None,
    variant: str | None,
    db: Path | None,
    lang: Lang,
) -> None:
    """Write the saved games as JSON, or as CSV for a spreadsheet.

    \b
    Example:
      pnp records export --to csv --out playtests.csv
    """
    with reporting(lang):
        selected = select(existing_database(db), game, players, variant)
        found = [record for record in selected if not record.deleted]
        if out:
            write = backups.write_csv if to == "csv" else backups.write_json
            write(out, selected, lang)
            notice = tr_n(
                "Wrote {count} record to {path}.",
                "Wrote {count} records to {path}.",
                len(found),
                path=out,
            )
            say(notice.of(lang), err=True)
        elif to == "json":
            say_json(to_json(selected, lang))
        elif sys.stdout.isatty():
            say(to_csv(found, lang).removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n"))
        else:
            with writing_out():
                click.echo(to_csv(found, lang).encode(errors="replace"), nl=False)
