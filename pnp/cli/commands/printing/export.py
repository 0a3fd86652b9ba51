"""The `pnp export` command."""

from functools import partial
from pathlib import Path

import click
from click.core import ParameterSource

from components.files.outputs import require_folder
from components.language import Lang, Text
from components.messages import SPACE, join, tr, tr_n
from components.model.design.colors import modified_color
from components.model.source import Source
from output.export.formats import FOLDER_URL, Exported, ExportOptions, Format, export_game
from output.kit.wording import counted, kept_as
from pnp.cli.options.layout import Layout, layout_options
from pnp.cli.options.shared import card_lang_option, game_option, json_option, out_option
from pnp.cli.options.source import source_options
from pnp.cli.options.value_types import Millimetres
from pnp.cli.progress import progress_bar
from pnp.cli.reports.reading import reading_json, say_other_warnings, say_reading
from pnp.cli.terminal import reporting, say, say_json

_PITCHES = ["hand", "spread"]
_FORMATS = {
    **{name: ["cut"] for name in Layout._fields if name != "no_ids"},
    "corner_radius": ["cut", *_PITCHES],
    "decks": ["cut", *_PITCHES],
    "cards": ["cut", *_PITCHES],
    "ground": _PITCHES,
    "bleed": ["png", "cut"],
    "preset": ["png"],
    "base_url": ["tts"],
}
"""The formats that an option is for. Any other option is for all of them."""


def _base_url(_: click.Context, __: click.Parameter, url: str | None) -> str | None:
    if url is not None and not FOLDER_URL.fullmatch(url):
        raise click.BadParameter(
            "give a folder's address, such as https://example.com/cards/, without spaces, ? or #"
        )
    return url


def _ground(_: click.Context, __: click.Parameter, name: str | None) -> str:
    if name is None or name.lower() in ("transparent", "none"):
        return ""
    if color := modified_color(name):
        return color
    raise click.BadParameter("give a colour such as white, darkgreen or 1f3d36, or transparent")


@click.command("export")
@source_options(game_option, draft=True)
@click.option(
    "--to",
    required=True,
    type=click.Choice(["png", "tts", "udonarium", "cut", *_PITCHES], case_sensitive=False),
    help="One image for each face, Tabletop Simulator, Udonarium, a build's cut paths, or one picture of a fanned hand or of the game spread out.",
)
@out_option
@click.option(
    "--dpi",
    type=click.IntRange(10, 2400),
    metavar="N",
    help="Pixels to the inch.  [default: 300 for png, 200 for tts and udonarium]",
)
@click.option(
    "--preset",
    type=click.Choice(
        ["game-crafter", "makeplayingcards", "makeplayingcards-63x88"], case_sensitive=False
    ),
    help="png: a print shop's card, with its bleed.",
)
@click.option(
    "--base-url",
    callback=_base_url,
    metavar="URL",
    help="tts: where you will host the images.  [default: this computer only]",
)
@click.option(
    "--corner-radius",
    type=Millimetres(0, 100),
    help="cut, hand, spread: round the corners of the cards.",
)
@click.option(
    "--ground",
    callback=_ground,
    metavar="COLOR",
    help="hand, spread: the colour behind the cards.  [default: transparent]",
)
@layout_options()
@card_lang_option
@json_option
def command(
    source: Source,
    to: "Format",
    out: Path,
    dpi: int | None,
    preset: str | None,
    base_url: str | None,
    corner_radius: float | None,
    ground: str,
    layout: Layout,
    lang: Lang,
    as_json: bool,
) -> None:
    """Make images for a pitch or a print shop, pieces for a virtual table, or paths for a cutter.

    For cut paths, give the options that you gave pnp build.

    \b
    Examples:
      pnp export --game cards.xlsx --to hand --ground darkgreen
      pnp export --game sotsugyo --to png --preset game-crafter
      pnp export --game cards.xlsx --to tts --base-url https://example.com/cards/
      pnp export --game sotsugyo --to cut --registration --corner-radius 3
    """
    _refuse_other_options(to)
    with reporting(lang, as_json):
        require_folder(out)
        options = ExportOptions(
            to, layout.options(lang), dpi, preset, base_url, corner_radius, ground
        )
        done = export_game(
            source, out, options, progress_bar(lang), partial(say_reading, lang=lang)
        )
    say_other_warnings(done.warnings, lang)
    if as_json:
        say_json(_document(done, to, lang) | reading_json(done.game))
    else:
        say(_summary(done).of(lang))
        if done.kept:
            say(kept_as(done.kept).of(lang))
        say(_next_step(done, options).of(lang))


def _refuse_other_options(to: str) -> None:
    context = click.get_current_context()
    given = {
        str(option.name): option.opts[0]
        for option in context.command.params
        if context.get_parameter_source(str(option.name)) is not ParameterSource.DEFAULT
    }
    for name, flag in given.items():
        if name in _FORMATS and to not in _FORMATS[name]:
            raise click.UsageError(f"{flag} is only for --to {' or '.join(_FORMATS[name])}.")
    if "preset" in given and "bleed" in given:
        raise click.UsageError("A preset has its own bleed; give --preset or --bleed, not both.")


def _document(done: "Exported", to: str, lang: Lang) -> dict[str, object]:
    data = {"png": "index", "tts": "saved-object", "udonarium": "zip", "cut": "cut"}.get(to)
    files = [{"kind": "image" if p.suffix == ".png" else data, "path": str(p)} for p in done.files]
    shown = {"shown": list(done.pitch.shown)} if done.pitch else {}
    return {
        "ok": True,
        "game": done.game.id,
        "format": to,
        "path": str(done.path),
        "files": files,
        "cards": done.game.total("card"),
        "tokens": done.game.total("token"),
        "draft": done.kept.draft.number if done.kept else done.game.draft,
        **shown,
        "problems": [problem.to_json(lang) for problem in done.warnings],
    }


def _summary(done: "Exported") -> Text:
    if done.pitch:
        width, height = done.pitch.pixels
        return tr(
            "Wrote {path}: {width} × {height} pixels.", path=done.path, width=width, height=height
        )
    what = counted({deck.entry.kind: done.game.total(deck.entry.kind) for deck in done.game.decks})
    if done.files[0].suffix == ".svg":
        what = tr_n("the cuts of {count} sheet", "the cuts of {count} sheets", len(done.files))
    return tr("Wrote {path}: {what}.", path=done.path, what=what)


def _next_step(done: "Exported", options: "ExportOptions") -> Text:
    if done.pitch:
        return tr(
            "It shows {ids}. To choose the cards, add --card or --deck.",
            ids=", ".join(done.pitch.shown),
        )
    last = done.files[-1].name
    if options.to == "png":
        return tr_n(
            "There is {count} image at {dpi} dpi. {index} gives each card's count and back.",
            "There are {count} images at {dpi} dpi. {index} gives each card's count and back.",
            sum(file.suffix == ".png" for file in done.files),
            dpi=done.dpi,
            index=last,
        )
    if options.to == "cut":
        return tr(
            "Each file is numbered as its sheet's footer is. Cut the red layer, and score the blue. Try one sheet first."
        )
    if options.to == "udonarium":
        drop = tr("Drop the zip onto the table in Udonarium, without unpacking it.")
        if len(done.files) == 1:
            return drop
        heap = tr(
            "Udonarium puts all of a zip's stacks in one heap, so {folder} has a zip for each deck.",
            folder=done.files[-1].parent,
        )
        return join([drop, heap], SPACE)
    copy = tr("Copy {file} into Tabletop Simulator's Saves/Saved Objects folder.", file=last)
    if options.base_url:
        images = tr("Put the images at {url}", url=options.base_url)
    else:
        images = tr("Only this computer can see the images; to play online, add --base-url.")
    return join([copy, images], SPACE)
