"""The `pnp diff` command."""

from pathlib import Path

import click

from components.drafts.history import history_of
from components.language import Lang
from components.messages import tr
from components.model.source import Source
from layout.sheets.paper import paper_size
from output.changes.compare import Diff, diff_game
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.reports.diff import say_diff
from pnp.cli.terminal import reporting, say, say_json, say_problems


@click.command("diff")
@click.argument("first", metavar="[FROM]", required=False, type=click.IntRange(1))
@click.argument("second", metavar="[TO]", required=False, type=click.IntRange(1))
@source_options(game_option)
@click.option("--html", is_flag=True, help="Also write a page of what's new, for playtesters.")
@click.option("--pdf", is_flag=True, help="Also write what's new as a PDF.")
@click.option(
    "--paper", default="a4", show_default=True, metavar="SIZE", help="Of the PDF, such as letter."
)
@out_option
@card_lang_option
@json_option
def command(
    *,
    source: Source,
    first: int | None,
    second: int | None,
    html: bool,
    pdf: bool,
    paper: str,
    out: Path,
    lang: Lang,
    as_json: bool,
) -> None:
    """Show what has changed between two drafts, or since the last.

    FROM and TO are numbers of drafts. FROM is the latest draft if it is left out, and TO is
    today's files.

    \b
    Examples:
      pnp diff --game cards.xlsx
      pnp diff --game my-game 1 3 --pdf
    """
    written: list[Path] = []
    with reporting(lang, as_json):
        size = paper_size(paper)
        diff = diff_game(source, first, second, lang)
        say_problems(diff.warnings, lang)
        if html or pdf:
            # The painter is slow to load, and most diffs draw nothing.
            from output.changes.writing import write_bulletin  # noqa: PLC0415

            written = write_bulletin(diff, out, html, size if pdf else None)
    if as_json:
        say_json(diff.to_json() | {"files": [str(path) for path in written]})
        return
    say_diff(diff, lang)
    if first is None and diff.kind is None:
        _suggest_last_step(diff, source, lang)
    for path in written:
        say(tr("Wrote {path}.", path=path).of(lang))


def _suggest_last_step(diff: Diff, source: Source, lang: Lang) -> None:
    """Just after a build, today's files are the latest draft."""
    latest = diff.before.game.draft or 0
    if earlier := [number for number in history_of(source).numbers() if number < latest]:
        hint = tr(
            "To see what draft {latest} changed, add {earlier} {latest} to the command.",
            earlier=earlier[-1],
            latest=latest,
        )
        say(hint.of(lang))
