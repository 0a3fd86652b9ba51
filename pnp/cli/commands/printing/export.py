"""The `pnp export` command."""

import re
from functools import partial
from pathlib import Path

import click

from components.language import Lang, Text
from components.model.source import Source
from output.export.formats import Exported, ExportOptions, Format, export_game
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.progress import progress_bar
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say, say_json

_FOLDER_URL = re.compile(r"(https?://[^\s/?#]+(/[^\s?#]*)?|file:///[^\0-\x1f]+)")


def _base_url(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is not None and not _FOLDER_URL.fullmatch(url):
        raise click.BadParameter(
            "give a folder's address, such as https://example.com/cards/, without spaces, ? or #"
        )
    return url


def _bleed(_: click.Context, __: click.Parameter, bleed: float | None) -> float | None:
    if bleed is not None and not 0 <= bleed <= 20:
        raise click.BadParameter("give 0 to 20 millimetres")
    return bleed


@click.command("export")
@source_options(game_option)
@click.option(
    "--to",
    required=True,
    type=click.Choice(["png", "tts", "udonarium"], case_sensitive=False),
    help="One image for each face, Tabletop Simulator, or Udonarium.",
)
@out_option
@click.option(
    "--dpi",
    type=click.IntRange(10, 2400),
    metavar="N",
    help="Pixels to the inch.  [default: 300 for png, else 200]",
)
@click.option(
    "--bleed", type=float, callback=_bleed, metavar="MM", help="png: bleed beyond every cut."
)
@click.option(
    "--preset",
    type=click.Choice(["game-crafter", "makeplayingcards"], case_sensitive=False),
    help="png: a print shop's poker card, with its bleed.",
)
@click.option(
    "--base-url",
    callback=_base_url,
    metavar="URL",
    help="tts: where you will host the images.  [default: this computer only]",
)
@card_lang_option
@json_option
def command(
    source: Source,
    to: "Format",
    out: Path,
    dpi: int | None,
    bleed: float | None,
    preset: str | None,
    base_url: str | None,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make images for a print shop, or decks for a virtual table.

    \b
    Examples:
      pnp export --game sotsugyo --to png --preset game-crafter
      pnp export --game cards.xlsx --to tts --base-url https://example.com/cards/
    """
    only = (("--bleed", bleed, "png"), ("--preset", preset, "png"), ("--base-url", base_url, "tts"))
    for flag, value, needed in only:
        if value is not None and to != needed:
            raise click.UsageError(f"{flag} is only for --to {needed}.")
    if preset and bleed is not None:
        raise click.UsageError("A preset has its own bleed; give --preset or --bleed, not both.")
    options = ExportOptions(to, dpi, bleed or 0, preset, base_url)
    with reporting(lang, as_json):
        done = export_game(
            source, out, options, lang, progress_bar(lang), partial(say_reading, lang=lang)
        )
    say_other_warnings(done.warnings, lang)
    if as_json:
        say_json(_document(done, to, lang) | reading_json(done.game))
    else:
        say(_summary(done).of(lang))
        say(_next_step(done, options).of(lang))


def _document(done: "Exported", to: str, lang: Lang) -> dict[str, object]:
    data = {"png": "index", "tts": "saved-object", "udonarium": "zip"}[to]
    files = [{"kind": "image" if p.suffix == ".png" else data, "path": str(p)} for p in done.files]
    return {
        "ok": True,
        "game": done.game.id,
        "format": to,
        "path": str(done.path),
        "files": files,
        "cards": done.game.total("card"),
        "tokens": done.game.total("token"),
        "problems": [problem.to_json(lang) for problem in done.warnings],
    }


def _summary(done: "Exported") -> Text:
    cards, tokens = done.game.total("card"), done.game.total("token")
    return Text(
        f"Wrote {done.path}: {cards} cards and {tokens} tokens.",
        f"{done.path} を作成しました（カード {cards} 枚、トークン {tokens} 個）。",
    )


def _next_step(done: "Exported", options: "ExportOptions") -> Text:
    last, images = done.files[-1].name, len(done.files) - 1
    if options.to == "png":
        return Text(
            f"There are {images} images at {done.dpi} dpi. {last} gives each card's count and back.",
            f"画像は {done.dpi} dpi で {images} 枚です。各カードの枚数と裏面は {last} にあります。",
        )
    if options.to == "udonarium":
        return Text(
            "Drop the zip onto the table in Udonarium, without unpacking it.",
            "zip を展開せずに、ユドナリウムのテーブルへドロップしてください。",
        )
    copy = Text(
        f"Copy {last} into Tabletop Simulator's Saves/Saved Objects folder.",
        f"{last} を Tabletop Simulator の Saves/Saved Objects フォルダにコピーしてください。",
    )
    if options.base_url:
        return Text(
            f"{copy.en} Put the images at {options.base_url}",
            f"{copy.ja}画像は {options.base_url} に置いてください。",
        )
    return Text(
        f"{copy.en} Only this computer can see the images; to play online, add --base-url.",
        f"{copy.ja}画像はこのコンピューターでしか見えません。オンラインで遊ぶには --base-url を指定します。",
    )
