"""The `pnp settle` command."""

import sys
from pathlib import Path

import click

from checker.settle import settle_year
from checker.year_end import YearReport
from components.files.access import refuse_existing, write_atomically
from components.files.pasted_yaml import dump_typed
from components.language import Lang
from components.messages import tr, tr_in
from components.problems import FileError, PnpError
from pnp.cli.options.completion import complete_file
from pnp.cli.options.shared import json_option, lang_option, ruling_option, tableau_game_option
from pnp.cli.prompts.tableau_input import obtain
from pnp.cli.reports.settlement import say_settlement
from pnp.cli.terminal import say, say_json
from rules.loading import load_game


@click.command("settle")
@click.argument("file", required=False, shell_complete=complete_file)
@tableau_game_option
@ruling_option
@click.option(
    "--next",
    "following",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="Write the table as it stands after this settlement, to carry on from. FILE must be new.",
)
@lang_option
@json_option
def command(
    file: str | None,
    game: str | None,
    rulings: dict[str, str],
    following: Path | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Settle one year of Sotsugyo: who may score, keep and discard what.

    FILE is YAML or JSON, or - for standard input. With no FILE, pnp asks for the cards.

    \b
    Examples:
      pnp settle
      pnp settle year-1.yaml --next year-2.yaml
    """
    report = YearReport(())
    unreadable = False
    try:
        document, loaded = obtain(file, None if game is None else load_game(game), lang, "year")
        report = settle_year(document, loaded, rulings)
        if following and report.settled and report.ok:
            _write_next(following, report.settled.next_tableau(), lang)
    except PnpError as error:
        report = YearReport(report.problems + error.problems, report.settled, report.standing)
        unreadable = isinstance(error, FileError)
    if as_json:
        say_json(report.to_json(lang))
    else:
        say_settlement(report, lang)
    if not report.ok:
        sys.exit(2 if unreadable else 1)


def _write_next(path: Path, data: dict[str, object], lang: Lang) -> None:
    comments = [
        tr("The suggested cards are turned and kept; correct them if anyone chose otherwise.")
    ]
    if "year" in data:
        comments.append(
            tr(
                "Before the next settlement, add the year's upright cards, markers, skills and rules."
            )
        )
    head = "".join(f"# {comment.of(lang)}\n" for comment in comments)
    refuse_existing(path)
    write_atomically(path, (head + dump_typed(data)).encode())
    say(tr_in("a new tableau", "Wrote {path}.", path=path).of(lang), err=True)
