"""`pnp check`"""

import sys
from pathlib import Path

import click

from components.language import Lang
from components.problems import FileError, PnpError
from pnp.options import json_option, lang_option
from pnp.terminal import say_json


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--game",
    metavar="GAME",
    help="The folder of an edited game, or a bundled id.  [default: the tableau's game]",
)
@lang_option
@json_option
def check(file: Path, game: str | None, lang: Lang, as_json: bool) -> None:
    """Score a final tableau, and verify each player's tally.

    FILE is YAML or JSON. The exit code is 1 for a false tally or an impossible tableau.

    \b
    Example:
      pnp check examples/sotsugyo-final.yaml
    """
    from checker import checking
    from checker.report import Report
    from components.documents import read_document
    from components.loading import load_game
    from pnp.score_report import say_report

    unreadable = False
    try:
        loaded = None if game is None else load_game(game)
        report = checking.check(read_document(file), loaded)
    except PnpError as error:
        report, unreadable = Report(error.problems), isinstance(error, FileError)
    if as_json:
        say_json(report.to_json(lang))
    else:
        say_report(report, lang)
    if not report.ok:
        sys.exit(2 if unreadable else 1)
