"""The `pnp records` command and its subcommands."""

import json
import sys
from pathlib import Path

import click

from components.language import Lang, Text, plural
from components.problems import excerpt
from playtest.records import store
from playtest.records.export import results, to_csv, to_yaml, write_beside
from playtest.records.record import Record
from playtest.records.selection import select
from playtest.stats.findings import NO_GAMES
from pnp.cli.data_folder import database
from pnp.cli.options.record_filters import filter_options
from pnp.cli.options.shared import db_option, json_option, lang_option
from pnp.cli.terminal import reporting, say, say_json, say_table, writing_out

_HEADING = Text(
    "No.|Date|Game|Draft|Scores (* won)|Note", "番号|日付|ゲーム|稿|得点（* は勝者）|メモ"
)


@click.group("records")
def command() -> None:
    """List, show, delete and export the saved games.

    \b
    Example:
      pnp records export --to csv --out playtests.csv
    """


@command.command("list")
@filter_options
@db_option
@lang_option
@json_option
def list_(
    game: str | None,
    players: int | None,
    variant: str | None,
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
        found = select(database(db), game, players, variant)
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
    """Delete saved games for good. If a number is unknown, none is deleted.

    \b
    Example:
      pnp records delete 3 4
    """
    with reporting(lang):
        gone = store.delete(database(db), numbers)
    _say_records(gone, lang)
    count = len(gone)
    say(Text(f"Deleted {plural(count, 'record')}.", f"{count}件の記録を削除しました。").of(lang))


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
