"""The `pnp build` command."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import click

from components.language import Lang
from components.model.source import Source
from output.kit.build import build_kit
from pnp.cli.options.layout import Layout, layout_options
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.progress import progress_bar
from pnp.cli.reports.build import say_built, to_json
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say_json
from pnp.worked_examples import worked_example


@click.command("build")
@source_options(game_option, draft=True)
@out_option
@layout_options()
@click.option(
    "--booklet", is_flag=True, help="Also write the rules as a booklet to fold, at half size."
)
@click.option(
    "--checklist", is_flag=True, help="Also list every card with its mark, for sorting a mixed box."
)
@click.option(
    "--dpi",
    type=click.IntRange(50, 1200),
    default=300,
    show_default=True,
    help="The most that pictures are embedded at.",
)
@click.option(
    "--max-size",
    type=click.FloatRange(0.05, 100_000),
    metavar="MB",
    help="Split the cards over files of at most this size.",
)
@click.option(
    "--mark-printed",
    "only_mark",
    is_flag=True,
    help="Record today's cards as printed, and write no PDF.",
)
@click.option("--note", metavar="TEXT", help="Say what this draft is for; pnp drafts shows it.")
@card_lang_option
@json_option
def command(
    *,
    source: Source,
    out: Path,
    layout: Layout,
    booklet: bool,
    checklist: bool,
    dpi: int,
    max_size: float | None,
    only_mark: bool,
    note: str | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make the PDFs of a game: its cards and tokens, its rules and its score pad.

    \b
    Examples:
      pnp build --game sotsugyo
      pnp build --game cards.xlsx --paper letter --backs duplex
      pnp build --game my-game --changed --note "cheaper ships"
    """
    if only_mark and checklist:
        raise click.UsageError("--mark-printed writes no PDF, so it can't go with --checklist.")
    if only_mark:
        _mark_printed(source, out, layout, note, lang, as_json)
        return
    with reporting(lang, as_json):
        most = int(max_size * 1e6) if max_size and max_size > 0 else None
        options = replace(layout.options(lang), dpi=dpi, max_bytes=most, note=note)
        options = replace(options, booklet=booklet, checklist=checklist)
        built = build_kit(
            source,
            out,
            options,
            worked_example,
            progress_bar(lang),
            partial(say_reading, lang=lang),
        )
    say_other_warnings(built.warnings, lang)
    if as_json:
        say_json(to_json(built, lang) | reading_json(built.game))
    else:
        say_built(built, options)


def _mark_printed(
    source: Source, out: Path, layout: Layout, note: str | None, lang: Lang, as_json: bool
) -> None:
    # Few builds need these, and every build would wait for them to load.
    from output.kit.mark_printed import mark_printed  # noqa: PLC0415
    from pnp.cli.reports.marked import marked_json, say_marked  # noqa: PLC0415

    if layout.changed or layout.since or layout.play_only or layout.again or layout.with_earlier:
        raise click.UsageError(
            "--mark-printed prints nothing, so it can't go with --changed, --since, --play-only, --again or --with-earlier."
        )
    with reporting(lang, as_json):
        on_read = partial(say_reading, lang=lang)
        options = replace(layout.options(lang), note=note)
        marked = mark_printed(source, out, options, worked_example, progress_bar(lang), on_read)
    say_other_warnings(marked.warnings, lang)
    if as_json:
        say_json(marked_json(marked, lang) | reading_json(marked.game))
    else:
        say_marked(marked, lang)
