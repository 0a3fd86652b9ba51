"""The `pnp check` command."""

import sys
from dataclasses import replace

import click

from checker.check import check
from checker.report import Report
from components.language import Lang
from components.problems import FileError, PnpError
from pnp.cli.options.completion import complete_file
from pnp.cli.options.saving import SaveOptions, save, save_options
from pnp.cli.options.shared import (
    json_option,
    lang_option,
    ruling_option,
    tableau_game_option,
    variant_option,
)
from pnp.cli.prompts.tableau_input import obtain
from pnp.cli.reports.score import say_report
from pnp.cli.terminal import say_json
from rules.loading import load_game


@click.command("check")
@click.argument("file", required=False, shell_complete=complete_file)
@tableau_game_option
@variant_option
@ruling_option
@save_options
@lang_option
@json_option
def command(
    file: str | None,
    game: str | None,
    variant: str | None,
    rulings: dict[str, str],
    saving: SaveOptions | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Score a final tableau, and verify each player's tally.

    FILE is YAML or JSON, or - for standard input. With no FILE, pnp asks for the cards. The exit
    code is 1 for a false tally or an impossible tableau.

    \b
    Examples:
      pnp check --game sotsugyo
      pnp check tonight.yaml --save
    """
    report, record, unreadable = Report(()), None, False
    try:
        given = None if game is None else load_game(game)
        document, loaded = obtain(file, given, lang, "final", variant)
        report = check(document, loaded, rulings, variant)
        record = save(report, saving, lang) if saving else None
    except PnpError as error:
        report = replace(report, problems=report.problems + error.problems)
        unreadable = isinstance(error, FileError)
    if as_json:
        say_json(report.to_json(lang) | ({"record": record} if saving else {}))
    else:
        say_report(report, lang)
    if not report.ok:
        sys.exit(2 if unreadable else 1)
