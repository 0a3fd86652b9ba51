"""The `pnp records` command and its subcommands."""

import datetime
import json
import sys
from dataclasses import replace
from pathlib import Path

import click

from checker.check import check
from components.files.yaml_reader import Document
from components.language import Lang, Text, plural
from components.loading.games import bundled_ids, load_game
from components.model.game import Game
from components.problems import InputError, Problem, excerpt
from playtest.records import store
from playtest.records.export import results, to_csv, to_yaml, write_beside
from playtest.records.importing import read_export
from playtest.records.record import Record, new_draft, record_of
from playtest.records.selection import select
from playtest.stats.findings import NO_GAMES
from pnp.cli.data_folder import database
from pnp.cli.options.record_filters import filter_options
from pnp.cli.options.saving import read_date
from pnp.cli.options.shared import db_option, json_option, lang_option, tableau_game_option
from pnp.cli.prompts.tableau_input import obtain
from pnp.cli.terminal import reporting, say, say_json, say_problems, say_table, writing_out

_HEADING = Text(
    "No.|Date|Game|Draft|Scores (* won)|Note", "番号|日付|ゲーム|稿|得点（* は勝者）|メモ"
)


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
        found = select(database(db), game, players, variant, deleted)
    if as_json:
        say_json(_document(found, lang))
    elif found:
        _say_records(found, lang)
    else:
        say(NO_GAMES.of(lang))


@command.command()
@click.argument("number", type=int)
@db_option
@lang_option
def show(number: int, db: Path | None, lang: Lang) -> None:
    """Print a saved game as a tableau that pnp check accepts.

    \b
    Example:
      pnp records show 3 > game-3.yaml
    """
    with reporting(lang):
        record = store.read(database(db), number)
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
        gone = store.delete(database(db), numbers)
    _say_records(gone, lang)
    count = len(gone)
    back = f"pnp records restore {' '.join(str(record.number) for record in gone)}"
    say(
        Text(
            f"Deleted {plural(count, 'record')}. To undo it: {back}",
            f"{count}件の記録を削除しました。戻すには: {back}",
        ).of(lang)
    )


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
        _say_records(store.delete(database(db), numbers, restore=True), lang)


@command.command()
@click.argument("number", type=int)
@click.option("--note", metavar="TEXT", help="Its new note.")
@click.option("--date", metavar="YYYY-MM-DD", callback=read_date, help="The day it was played.")
@click.option("--tableau", metavar="FILE", help="Its corrected cards, which are scored afresh.")
@tableau_game_option
@db_option
@lang_option
def edit(
    number: int,
    note: str | None,
    date: datetime.date | None,
    tableau: str | None,
    game: str | None,
    db: Path | None,
    lang: Lang,
) -> None:
    """Correct a saved game, under the same number.

    \b
    Examples:
      pnp records edit 3 --note "Ben's first game"
      pnp records edit 3 --tableau game-3.yaml
    """
    if (note, date, tableau) == (None, None, None):
        raise click.UsageError("Give --note, --date or --tableau.")
    with reporting(lang):
        old = store.read(database(db), number)
        scored = None if tableau is None else _rescored(old, tableau, game, lang)

        def changed(record: Record) -> Record:
            return replace(
                scored or record,
                date=date or record.date,
                note=record.note if note is None else note,
            )

        _say_records([store.change(database(db), number, changed)], lang)


def _rescored(old: Record, file: str, game: str | None, lang: Lang) -> Record:
    named = game or (old.game if old.game in bundled_ids() else None)
    document, loaded = obtain(file, load_game(named) if named else None, lang, "final")
    report = check(_as_played(document, old, loaded), loaded)
    if report.standing != "settled":
        say_problems(report.problems, lang)
    new = record_of(report, old.date)
    if new.game != old.game:
        message = Text(
            f"Record {old.number} is of '{old.game}', not '{new.game}'.",
            f"記録 {old.number} は「{new.game}」ではなく「{old.game}」のものです。",
        )
        raise InputError(
            Problem(
                "wrong-game",
                message,
                Text("Give its folder with --game.", "--game でフォルダを指定してください。"),
            )
        )
    say_problems([replace(problem, severity="warning") for problem in report.problems], lang)
    if new.draft.fingerprint != old.draft.fingerprint:
        say(new_draft(old, new).of(lang), err=True, color="yellow")
    return new


def _as_played(document: Document, old: Record, game: Game | None) -> Document:
    """Keep the record's variant and rulings, where the tableau doesn't give its own."""
    if not (game and game.id == old.game and isinstance(data := document.data, dict)):
        return document
    known = {point.id for point in game.known_points}
    rulings = {key: reading for key, reading in old.rulings.items() if key in known}
    if isinstance(given := data.get("rulings") or {}, dict):
        data = data | {"rulings": rulings | given}
    return replace(document, data={"variant": old.variant} | data)


@command.command("import")
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@db_option
@lang_option
@json_option
def import_(file: Path, db: Path | None, lang: Lang, as_json: bool) -> None:
    """Add the games of an export that aren't saved here yet.

    \b
    Example:
      pnp records import playtests.json
    """
    with reporting(lang, as_json):
        records = read_export(file, store.read_all(database(db)))
        added = store.add_missing(database(db), records)
    had = len(records) - len(added)
    if as_json:
        say_json({"ok": True, "added": added, "skipped": had})
    else:
        say(
            Text(
                f"Added {plural(len(added), 'record')}; {had} already here, deleted ones included.",
                f"{len(added)}件を追加しました（削除済みを含む保存済み {had}件）。",
            ).of(lang)
        )


@command.command()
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
        found = select(database(db), game, players, variant)
        if out:
            text = to_csv(found, lang) if to == "csv" else _json_text(found, lang)
            write_beside(database(db), out, text)
            notice = Text(
                f"Wrote {plural(len(found), 'record')} to {out}.",
                f"{len(found)}件の記録を {out} に書き出しました。",
            )
            say(notice.of(lang), err=True)
        elif to == "json":
            say_json(_document(found, lang))
        elif sys.stdout.isatty():
            say(to_csv(found, lang).removeprefix("\ufeff").replace("\r\n", "\n").rstrip("\n"))
        else:
            with writing_out():
                click.echo(to_csv(found, lang).encode(errors="replace"), nl=False)


def _document(found: "list[Record]", lang: Lang) -> dict[str, object]:
    return {"version": 1, "records": [record.to_json(lang) for record in found]}


def _json_text(found: "list[Record]", lang: Lang) -> str:
    return json.dumps(_document(found, lang), ensure_ascii=False, indent=2) + "\n"


def _say_records(found: "list[Record]", lang: Lang) -> None:
    rows = [
        (
            record.number,
            record.date,
            f"{record.game} ({record.variant})" if record.variant else record.game,
            record.draft.describe(lang),
            results(record, lang),
            excerpt(record.note, 40),
        )
        for record in found
    ]
    say_table([_HEADING.of(lang).split("|"), *rows], right=(0,))
