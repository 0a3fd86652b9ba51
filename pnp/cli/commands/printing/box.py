"""The `pnp box` command."""

from pathlib import Path

import click

from components.language import Lang, Text
from components.messages import join, tr, tr_n
from components.model.source import Source
from output.box import BoxOptions, BuiltBox, build_box
from pnp.cli.options.layout import Layout, layout_options
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.options.value_types import Millimetres, listed
from pnp.cli.terminal import reporting, say, say_json, say_problems


@click.command("box")
@source_options(game_option, draft=True)
@out_option
@click.option(
    "--deck",
    "boxed",
    multiple=True,
    callback=listed,
    metavar="ID",
    help="What goes in it; may be repeated.  [default: all cards]",
)
@click.option("--count", type=click.IntRange(1, 20_000), help="Make it for so many cards instead.")
@click.option(
    "--thickness",
    type=Millimetres(0.01, 10),
    help="Of one card. Measure ten, and divide.  [default: 0.32]",
)
@click.option("--sleeves/--no-sleeves", default=None, help="Leave room for sleeves.")
@layout_options("paper", "card_size", "printer", "ink", "margin", "registration")
@click.option("--cut-files", is_flag=True, help="Also write each sheet's cuts and folds as an SVG.")
@card_lang_option
@json_option
def command(
    *,
    source: Source,
    out: Path,
    boxed: list[str],
    count: int | None,
    thickness: float | None,
    sleeves: bool | None,
    layout: Layout,
    cut_files: bool,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make a tuck box that fits the deck.

    \b
    Examples:
      pnp box --game rumble-seed
      pnp box --game cards.xlsx --sleeves --thickness 0.4
    """
    given = {"decks": boxed or None, "thickness": thickness, "sleeves": sleeves}
    box = BoxOptions({k: v for k, v in given.items() if v is not None}, count, cut_files)
    with reporting(lang, as_json):
        built = build_box(source, out, layout.options(lang), box)
    say_problems(built.warnings, lang)
    if as_json:
        say_json(
            {
                "ok": True,
                "game": built.game.id,
                "files": [{"kind": k, "path": str(path), "pages": n} for k, path, n in built.files],
                "cards": built.contents.cards,
                "inside": built.contents.inside._asdict(),
                "problems": [problem.to_json(lang) for problem in built.warnings],
            }
        )
    else:
        say(_summary(built).of(lang))


def _summary(built: BuiltBox) -> Text:
    pages = tr_n("{count} page", "{count} pages", built.files[0].pages)
    wrote = tr_n(
        "Wrote {paths}: a box for {count} card, {size} mm inside, {pages}.",
        "Wrote {paths}: a box for {count} cards, {size} mm inside, {pages}.",
        built.contents.cards,
        paths=", ".join(str(file.path) for file in built.files),
        size=" × ".join(f"{side:g}" for side in built.contents.inside),
        pages=pages,
    )
    steps = tr(
        "Measure your deck against that. Print on card at actual size (100%), cut the solid line, fold the dashed ones, and glue the grey tab."
    )
    return join([wrote, steps], "\n")
