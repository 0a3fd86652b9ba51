"""The `pnp lint` command."""

import sys
from collections.abc import Sequence

import click

from components.language import Lang, Text
from components.messages import tr_n
from components.model.source import Source
from components.problems import Problem, has_error
from output.kit.lint import lint_game
from pnp.cli.options.shared import card_lang_option, game_option, json_option
from pnp.cli.options.source import source_options
from pnp.cli.progress import progress_bar
from pnp.cli.reports.reading import reading_json, say_reading
from pnp.cli.terminal import reporting, say, say_json, say_problems
from pnp.worked_examples import worked_example


@click.command("lint")
@source_options(game_option, draft=True)
@click.option("--strict", is_flag=True, help="Exit with 1 on warnings too.")
@card_lang_option
@json_option
def command(source: Source, strict: bool, lang: Lang, as_json: bool) -> None:
    """Find what would misprint, in each of the game's languages, or be scored wrongly.

    \b
    Example:
      pnp lint --game cards.xlsx
    """
    with reporting(lang, as_json):
        game, problems = lint_game(source, worked_example, progress_bar(lang), lang)
        if game.scoring and not has_error(problems):
            # The checker is slow to load, and most games have no scoring.
            from checker.scoring_lint import scoring_problems  # noqa: PLC0415
            from output.changes.formula_nudges import formula_nudges  # noqa: PLC0415

            problems += [*scoring_problems(game), *formula_nudges(game)]
    say_reading(game, lang)
    failed = has_error(problems) or (strict and bool(problems))
    if as_json:
        say_json(
            {"ok": not failed, "game": game.id, "problems": [p.to_json(lang) for p in problems]}
            | reading_json(game)
        )
    else:
        say_problems(problems, lang, err=False)
        say(_summary(game.total("card"), problems).of(lang), bold=True)
    if failed:
        sys.exit(1)


def _summary(cards: int, problems: Sequence[Problem]) -> Text:
    errors = sum(problem.severity == "error" for problem in problems)
    warnings = len(problems) - errors
    return tr_n(
        "{count} card: {errors}, {warnings}.",
        "{count} cards: {errors}, {warnings}.",
        cards,
        errors=tr_n("{count} error", "{count} errors", errors),
        warnings=tr_n("{count} warning", "{count} warnings", warnings),
    )
