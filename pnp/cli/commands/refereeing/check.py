"""The `pnp check` command."""

import sys

import click

from checker.draft_doubt import in_doubt
from checker.played import DraftName, Played, Scored, check_as_played
from checker.report import Report
from components.language import Lang
from components.model.source import Source
from components.problems import FileError, PnpError, Problem, has_error
from pnp.cli.options.completion import complete_file
from pnp.cli.options.played_draft import played_draft_option
from pnp.cli.options.saving import SaveOptions, save, save_options
from pnp.cli.options.shared import (
    json_option,
    lang_option,
    ruling_option,
    tableau_game_option,
    variant_option,
)
from pnp.cli.prompts.draft_choice import settled
from pnp.cli.prompts.entry_draft import Given
from pnp.cli.prompts.tableau_input import obtain
from pnp.cli.reports.drafts_played import played_json, say_played
from pnp.cli.reports.score import say_report
from pnp.cli.terminal import say_json


@click.command("check")
@click.argument("file", required=False, shell_complete=complete_file)
@tableau_game_option
@played_draft_option
@variant_option
@ruling_option
@save_options
@lang_option
@json_option
def command(
    file: str | None,
    game: str | None,
    draft: DraftName | None,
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
      pnp check last-week.yaml --game my-game --draft 2
    """
    played: Played[Report] = Played(Scored(Report(())))
    record, unreadable = None, False
    more: list[Problem] = []
    try:
        given = Given(None if game is None else Source(game), draft, rulings, variant)
        document, given = obtain(file, given, lang, "final")
        day = saving.date if saving else None

        def score(name: DraftName | None) -> Played[Report]:
            return check_as_played(document, given.source, name, rulings, variant, day)

        played = score(given.draft)
        if saving or not as_json:
            played = settled(played, score, lang)
        if played.rival:
            more.append(in_doubt(played, stops=bool(saving)))
        elif saving:
            record, scored = save(played.scored, saving, more, lang)
            played = Played(scored)
    except PnpError as error:
        more += error.problems
        unreadable = isinstance(error, FileError)
    if as_json:
        say_json(played_json(played, more, lang) | ({"record": record} if saving else {}))
    else:
        say_played(played, more, say_report, lang)
    if has_error([*played.scored.report.problems, *more]):
        sys.exit(2 if unreadable else 1)
