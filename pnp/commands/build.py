"""`pnp build`"""

from pathlib import Path

import click

from components.language import Lang, Text
from components.source import Source
from pnp.options import json_option, lang_option, source_options
from pnp.terminal import reporting, say, say_json, say_problems


@click.command()
@source_options
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default="pnp-out",
    show_default=True,
    metavar="DIR",
    help="Where the files go.",
)
@click.option(
    "--paper",
    type=click.Choice(["a4", "letter"], case_sensitive=False),
    default="a4",
    show_default=True,
)
@lang_option
@json_option
def build(source: Source, out: Path, paper: str, lang: Lang, as_json: bool) -> None:
    """Make the PDF of a game's cards and tokens.

    \b
    Example:
      pnp build --game sotsugyo --paper letter --lang ja
    """
    from components.sizes import PAPER_SIZES
    from layout.imposition import Paper
    from pnp.building import build_kit

    with reporting(lang, as_json):
        built = build_kit(source, out, Paper(PAPER_SIZES[paper]), lang)
    say_problems(built.warnings, lang)
    cards, tokens = built.game.total("card"), built.game.total("token")
    if as_json:
        problems = [problem.to_json(lang) for problem in built.warnings]
        files = [{"kind": "cards", "path": str(built.path), "pages": built.pages}]
        say_json(
            {
                "ok": True,
                "game": built.game.id,
                "files": files,
                "cards": cards,
                "tokens": tokens,
                "problems": problems,
            }
        )
        return
    name = paper.capitalize()
    summary = Text(
        f"Wrote {built.path}: {cards} cards and {tokens} tokens on {built.pages} {name} pages.\n"
        "Print single-sided at actual size (100%, not 'fit to page'), check the 50 mm ruler, "
        "then cut along the marks.",
        f"{built.path} を作成しました（カード {cards} 枚、トークン {tokens} 個、{name} で {built.pages} ページ）。\n"
        "「実際のサイズ」（100%）で片面印刷し、50 mm の目盛りを確かめてから、トンボに沿って切ってください。",
    )
    say(summary.of(lang))
