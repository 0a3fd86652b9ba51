"""Export a game as images or tabletop files, checking every card before writing anything."""

import math
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple, assert_never

from components import limits
from components.drafts.keeping import Kept
from components.files.access import staged, write_atomically
from components.files.watch import FileWatcher
from components.language import Lang
from components.messages import tr
from components.model.game import Deck
from components.model.sizes import Size
from components.model.source import Source
from components.problems import FileError, InputError, Place, Problem, stop_on_error
from components.progress import Progress, unwatched
from layout.cards.faces import FaceDrawer, Piece
from layout.sheets.cut_paths import cut_paths, layout_digest
from output.export import cut_files, pitch, png, tabletop_simulator, udonarium
from output.export.bundles import File, by_deck, with_credits
from output.export.destination import restore, write_folder, zipped
from output.export.drafting import drafted_export, note_as_exported
from output.export.pitch import Pitch
from output.kit.build import kind_and_stem
from output.kit.built_sheets import sheets_of
from output.kit.pdfs import BuildOptions, as_printed
from output.kit.stale_cuts import cut_folder
from output.raster import rasteriser
from rules.game import Game
from rules.loading import read_game

Format = Literal["png", "tts", "udonarium", "cut", "hand", "spread"]
DEFAULT_DPI = {"png": 300, "tts": 200, "udonarium": 200}
FOLDER_URL = re.compile(r"(https?://[^\s/?#]+(/[^\s?#]*)?|file:///[^\0-\x1f]+)")
"""What a `base_url` must be."""
_DRAWING = tr("Exporting")


class ExportOptions(NamedTuple):
    to: Format
    build: BuildOptions
    """All of it counts for cut. The others take the language and the ids, and png the bleed."""
    dpi: int | None = None
    preset: str | None = None
    """The preset for png: a key of `png.PRESETS`."""
    base_url: str | None = None
    """The address at which the images will be hosted, for tts."""
    corner_radius: float | None = None
    ground: str = ""
    """The colour behind a hand or a spread. It is transparent if this is blank."""


@dataclass(frozen=True)
class Exported:
    game: Game
    path: Path
    """The folder, the zip or the picture."""
    files: tuple[Path, ...]
    dpi: int
    warnings: tuple[Problem, ...]
    pitch: Pitch | None = None
    kept: Kept | None = None
    """Its draft, if it is cards to be played."""


def export_game(
    source: Source,
    out: Path,
    options: ExportOptions,
    progress: Progress = unwatched,
    on_read: Callable[[Game], None] = lambda _: None,
) -> Exported:
    if options.to == "cut":
        return _export_cuts(source, out, options, on_read)
    watcher = FileWatcher()
    with watcher.tracking():
        game, problems = read_game(source)
    on_read(game)
    if options.to == "hand" or options.to == "spread":
        scene = pitch.Settings(
            options.to, options.build.selection, options.dpi, options.ground, options.corner_radius
        )
        return _export_pitch(game, problems, out, options.build, scene)
    lang = options.build.lang
    path = out / f"{game.stem}-{options.preset or options.to}"
    restore(path)  # even if the game is broken now
    preset = png.PRESETS[options.preset] if options.preset else None
    dpi = options.dpi or DEFAULT_DPI[options.to]
    bleed = preset.bleed if preset else options.build.paper.bleed
    if options.to != "tts":  # tts shrinks its cards to fit the atlas
        _refuse_huge(game, dpi, bleed)
    with watcher.tracking():
        drawer = _drawer(as_printed(game, options.build), lang, preset, problems)
        pieces = list(drawer.pieces(every_back=options.to != "png" or preset is not None))
    problems += drawer.problems
    stop_on_error(problems)
    _refuse_empty(game, pieces, problems)
    kit = drafted_export(game, drawer, pieces, problems, watcher.states)
    pieces = kit.pieces

    if options.to == "udonarium":
        bundle = udonarium.bundle(pieces, lang, dpi)
    elif options.to == "tts":
        base = _base(path, options.base_url)
        settings = tabletop_simulator.Settings(game.id, game.title.of(lang), lang, dpi, base)
        bundle = with_credits(tabletop_simulator.bundle(pieces, settings), pieces)
    elif options.to == "png":
        bundle = png.bundle(pieces, png.Settings(lang, dpi, bleed, upright=preset is not None))
        bundle = with_credits(bundle, pieces)
    else:
        assert_never(options.to)

    made = progress(bundle.files, bundle.total, _DRAWING)
    if options.to == "udonarium":
        files = _write_zips(path, pieces, list(made))
        path = files[0]
    else:
        files = tuple(path / name for name in write_folder(path, made))
    note_as_exported(kit)
    return Exported(game, path, files, dpi, tuple(dict.fromkeys(kit.warnings)), kept=kit.kept)


def _export_pitch(
    game: Game, problems: list[Problem], out: Path, build: BuildOptions, settings: pitch.Settings
) -> Exported:
    settings.selection.check(game)
    game = pitch.finished(game)
    drawer = FaceDrawer(game, build.lang)
    pieces = pitch.selected(list(drawer.pieces()), settings.selection)
    problems += drawer.problems
    stop_on_error(problems)
    _refuse_empty(game, pieces, problems)
    made = pitch.draw(pieces, settings, drawer)
    path = out / f"{game.stem}-{settings.scene}.png"
    write_atomically(path, made.png)
    return Exported(game, path, (path,), made.dpi, tuple(dict.fromkeys(problems)), made)


def _write_zips(folder: Path, pieces: list[Piece], files: list[File]) -> tuple[Path, ...]:
    """Write one zip of everything beside `folder`, and with several decks, one for each inside it."""
    whole = folder.with_name(f"{folder.name}.zip")
    names = []
    with staged(whole, zipped(files)):
        if len(by_deck(pieces)) > 1:
            zips = (File(name, zipped(own)) for name, own in udonarium.by_stack(pieces, files))
            names = write_folder(folder, zips)
    return (whole, *(folder / name for name in names))


def _export_cuts(
    source: Source, out: Path, options: ExportOptions, on_read: Callable[[Game], None]
) -> Exported:
    paper, radius = options.build.paper, options.corner_radius or 0
    game, sheets, problems = sheets_of(source, out, options.build, on_read)
    stop_on_error(_too_round(game, radius))
    folder = cut_folder(out, kind_and_stem(game, options.build)[1])
    paths = [cut_paths(sheet, paper, radius) for sheet in sheets]
    names = write_folder(folder, cut_files.bundle(paths, layout_digest(sheets, paper)).files)
    files = tuple(folder / name for name in names)
    return Exported(game, folder, files, 0, tuple(dict.fromkeys(problems)))


def _too_round(game: Game, radius: float) -> list[Problem]:
    problems = []
    for deck in game.decks:
        if deck.count and deck.entry.kind == "card" and deck.die.kind == "rect":
            fault = deck.entry.too_round(deck.entry.radius or radius)
            if fault:
                problems.append(fault.at(deck.place))
    return problems


def _base(folder: Path, url: str | None) -> str:
    # The simulator takes what follows file:/// as a path, without decoding it.
    local = Path(os.path.abspath(folder)).as_posix().removeprefix("/")
    return (url or f"file:///{local}").rstrip("/") + "/"


def _refuse_huge(game: Game, dpi: int, bleed: float) -> None:
    for deck in game.decks:
        size = Size(*(side + 2 * bleed for side in deck.size))
        if deck.count and math.prod(rasteriser.pixels(size, dpi)) > limits.IMAGE_PIXELS:
            what = tr("pixels an image, at {dpi} dpi", dpi=dpi)
            problem = limits.over_limit(what, limits.IMAGE_PIXELS, deck.place)
            raise FileError(replace(problem, fix=tr("Lower --dpi.")))


def _refuse_empty(game: Game, pieces: list[Piece], warnings: list[Problem]) -> None:
    if not pieces:
        message = tr("There are no cards to export.")
        fix = tr("Give a card a count above 0.")
        raise InputError(*warnings, Problem("no-cards", message, fix, Place(str(game.folder))))


def _drawer(
    game: Game, lang: Lang, preset: png.Preset | None, problems: list[Problem]
) -> FaceDrawer:
    """With a preset, the cards are drawn at the shop's size."""
    if preset is None:
        return FaceDrawer(game, lang)
    decks = []
    for deck in game.decks:
        size = preset.size_for(deck)
        decks.append(deck.resized(size or deck.size))
        if deck.count and not size:
            problems.append(_other_product(deck))
    return FaceDrawer(replace(game, decks=tuple(decks)), lang)


def _other_product(deck: Deck) -> Problem:
    message = tr(
        "Deck '{id}' isn't made of cards of the preset's size, so it keeps its {size} and gets the preset's bleed.",
        id=deck.id,
        size=deck.size,
    )
    fix = tr("Compare its images with the shop's template for that product.")
    return Problem("not-preset-size", message, fix, deck.place, "warning", deck.id)
