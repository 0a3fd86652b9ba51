"""The `pnp settle` command."""

import sys
from pathlib import Path

import click

from checker.draft_doubt import in_doubt
from checker.played import DraftName, Played, Scored, next_tableau, settle_as_played
from checker.year_end import YearReport
from components.files.access import refuse_existing, write_atomically
from components.files.pasted_yaml import dump_typed
from components.language import Lang
from components.messages import tr, tr_in
from components.model.source import Source
from components.problems import FileError, PnpError, Problem, has_error
from pnp.cli.options.completion import complete_file
from pnp.cli.options.played_draft import played_draft_option
from pnp.cli.options.shared import json_option, lang_option, ruling_option, tableau_game_option
from pnp.cli.prompts.draft_choice import settled
from pnp.cli.prompts.entry_draft import Given
from pnp.cli.prompts.tableau_input import obtain
from pnp.cli.reports.drafts_played import played_json, say_played
from pnp.cli.reports.settlement import say_settlement
from pnp.cli.terminal import say, say_json


@click.command("settle")
@click.argument("file", required=False, shell_complete=complete_file)
@tableau_game_option
@played_draft_option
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
    draft: DraftName | None,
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
    played: Played[YearReport] = Played(Scored(YearReport(())))
    unreadable = False
    more: list[Problem] = []
    try:
        given = Given(None if game is None else Source(game), draft, rulings)
        document, given = obtain(file, given, lang, "year")

        def score(name: DraftName | None) -> Played[YearReport]:
            return settle_as_played(document, given.source, name, rulings)

        played = score(given.draft)
        if following or not as_json:
            played = settled(played, score, lang)
        if played.rival:
            more.append(in_doubt(played, stops=bool(following)))
        elif following and (tableau := next_tableau(played.scored)):
            _write_next(following, tableau, lang)
    except PnpError as error:
        more += error.problems
        unreadable = isinstance(error, FileError)
    if as_json:
        say_json(played_json(played, more, lang))
    else:
        say_played(played, more, say_settlement, lang)
    if has_error([*played.scored.report.problems, *more]):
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
