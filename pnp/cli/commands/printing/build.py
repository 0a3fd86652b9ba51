"""The `pnp build` command."""

from functools import partial
from pathlib import Path
from typing import Literal

import click

from components.language import Lang, fold
from components.model.sizes import CARD_SIZES, size_of
from components.model.source import Source
from layout.cards.ink import Ink
from layout.cards.selection import Selection
from layout.printers.profiles import read_printer
from layout.sheets.paper import STOCKS, Backs, Paper, paper_size
from output.kit.build import build_kit
from output.kit.pdfs import BuildOptions
from pnp.cli.data_folder import printers
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.options.value_types import Millimetres, blank_counts, listed
from pnp.cli.progress import progress_bar
from pnp.cli.reports.build import say_built, to_json
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say_json
from pnp.worked_examples import worked_example


def _choice(*names: str) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


@click.command("build")
@source_options(game_option)
@out_option
@click.option(
    "--paper",
    default="a4",
    show_default=True,
    metavar="SIZE",
    help="a4, letter, a3, a5, b4, b5, legal, tabloid, 200x300, or the pre-cut business-cards.",
)
@click.option(
    "--card-size", metavar="SIZE", help="Print at another size, such as poker, mini-euro or 60x90."
)
@click.option(
    "--backs",
    type=_choice("none", "duplex", "duplex-short", "manual", "fold"),
    default="none",
    show_default=True,
    help="How the backs are printed.",
)
@click.option(
    "--stack",
    type=_choice("same", "reversed"),
    help="For manual backs: the order in which the sheets are fed again.  [default: same]",
)
@click.option("--printer", metavar="NAME", help="Apply a profile saved by pnp calibrate.")
@click.option(
    "--ink",
    type=_choice("color", "low", "gray"),
    default="color",
    show_default=True,
    help="low prints outlines in place of grounds.",
)
@click.option(
    "--bleed", type=Millimetres(0, 20), default=0, help="Run each ground on beyond the cut."
)
@click.option(
    "--gap",
    type=Millimetres(0, 50),
    default=0,
    help="Leave this between cards, besides their bleed.",
)
@click.option(
    "--margin",
    type=Millimetres(0, 100),
    default=6.35,
    show_default=True,
    help="What the printer can't reach.",
)
@click.option("--cut-lines", is_flag=True, help="Draw every cut in full, for scissors.")
@click.option(
    "--deck",
    "decks",
    multiple=True,
    callback=listed,
    metavar="ID",
    help="Print only this deck; may be repeated.",
)
@click.option(
    "--card",
    "cards",
    multiple=True,
    callback=listed,
    metavar="ID",
    help="Print only this card; may be repeated, and * matches anything.",
)
@click.option(
    "--players",
    type=click.IntRange(1),
    metavar="N",
    help="Leave out the decks that need more players.",
)
@click.option(
    "--blanks",
    multiple=True,
    callback=blank_counts,
    metavar="[DECK=]N",
    help="Add spare blank cards.",
)
@click.option(
    "--changed", is_flag=True, help="Print only what differs from the earlier builds in --out."
)
@click.option(
    "--again", is_flag=True, help="Make the last --changed reprint again, after a paper jam."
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
@card_lang_option
@json_option
def command(
    *,
    source: Source,
    out: Path,
    paper: str,
    card_size: str | None,
    backs: "Backs",
    stack: Literal["same", "reversed"] | None,
    printer: str | None,
    ink: "Ink",
    bleed: float,
    gap: float,
    margin: float,
    cut_lines: bool,
    decks: list[str],
    cards: list[str],
    players: int | None,
    blanks: dict[str, int],
    changed: bool,
    again: bool,
    dpi: int,
    max_size: float | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make the PDFs of a game: its cards and tokens, its rules and its score pad.

    \b
    Examples:
      pnp build --game sotsugyo
      pnp build --game cards.xlsx --paper letter --backs duplex
      pnp build --game my-game --changed
    """
    stock = STOCKS.get(fold(paper))
    if stock and (bleed or gap or backs == "fold"):
        raise click.UsageError("Pre-cut stock has no room for --bleed, --gap or --backs fold.")
    with reporting(lang, as_json):
        profile = read_printer(printers(), printer) if printer else None
        short = backs == "duplex-short" or bool(profile and profile.flip == "short")
        backwards = (stack or (profile and profile.stack)) == "reversed"
        options = BuildOptions(
            Paper(paper_size(paper), margin, bleed, gap, cut_lines, stock, backs, short, backwards),
            lang,
            ink,
            Selection(decks, cards, players, blanks),
            size_of(card_size, CARD_SIZES, "--card-size") if card_size else None,
            profile,
            "again" if again else "changed" if changed else "all",
            dpi,
            int(max_size * 1e6) if max_size and max_size > 0 else None,
        )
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
