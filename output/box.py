"""Make a game's tuck box."""

from collections import Counter
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple

from components.files.access import staged
from components.files.outputs import CUT_FILE, remove_output
from components.model.source import Source
from components.problems import Problem, stop_on_error
from components.slots.content.backs import long_text_of
from layout.box.contents import Contents, contents_of
from layout.box.pages import box_cut_paths, box_pages, box_sheets
from layout.box.panels import panel_faces
from layout.cards.faces import FaceDrawer
from layout.cards.ink import InkConverter
from layout.marks import Page
from layout.printers.calibration import corrected
from layout.sheets.cut_paths import CutPaths
from output.export.cut_files import svg
from output.kit.pdfs import BuildOptions, as_printed
from output.kit.writing import WrittenFile
from output.pdf import painter
from rules.game import Game
from rules.loading import read_game


class BuiltBox(NamedTuple):
    game: Game
    contents: Contents
    files: list[WrittenFile]
    warnings: tuple[Problem, ...]


class BoxOptions(NamedTuple):
    keys: Mapping[str, object]
    """Those that replace the keys under `box` in the manifest."""
    count: int | None = None  # type: ignore[assignment]
    cut_files: bool = False


class DrawnBox(NamedTuple):
    contents: Contents
    pages: list[Page]
    cuts: list[CutPaths]
    problems: list[Problem]


def draw_box(game: Game, options: BuildOptions, box: BoxOptions) -> DrawnBox:
    paper = options.paper
    entry = game.manifest.box.model_copy(update=box.keys)
    drawer = FaceDrawer(as_printed(game, options), options.lang)
    contents = contents_of(drawer.game, entry, box.count, _further_cards(drawer.game, options))
    sheets = box_sheets(contents.inside, paper, drawer)
    ink = InkConverter(options.ink)
    faces = {name: ink.face(face) for name, face in panel_faces(drawer, entry, contents).items()}
    pages = list(box_pages(sheets, faces, paper, drawer))
    cuts = [box_cut_paths(sheet, paper) for sheet in sheets] if box.cut_files else []
    return DrawnBox(contents, pages, cuts, drawer.problems)


def build_box(source: Source, out: Path, options: BuildOptions, box: BoxOptions) -> BuiltBox:
    game, problems = read_game(source)
    stop_on_error(problems)
    contents, pages, cuts, drawing_problems = draw_box(game, options, box)
    problems += drawing_problems
    stop_on_error(problems)

    if printer := options.printer:
        pages = [corrected(page, printer) for page in pages]
    pdf = painter.render(pages, painter.Settings(game.title.of(options.lang), options.lang))
    files = {WrittenFile("box", out / f"{game.stem}-box.pdf", len(pages)): pdf}
    names = [out / f"{game.stem}-box-{number}.svg" for number in (1, 2)]
    for name, paths in zip(names, cuts, strict=False):  # a box has one sheet or two
        files[WrittenFile("cut", name, 1)] = svg(paths)

    with ExitStack() as stack:
        for written, data in files.items():
            stack.enter_context(staged(written.path, data))
    for outdated in set(names) - {written.path for written in files}:
        remove_output(outdated, CUT_FILE)  # it would cut another box than the printed one
    return BuiltBox(game, contents, list(files), tuple(dict.fromkeys(problems)))


def _further_cards(game: Game, options: BuildOptions) -> Counter[str]:
    """Count in each deck the cards that long texts continue on, which takes drawing it."""
    further: Counter[str] = Counter()
    decks = [deck for deck in game.decks if long_text_of(game, deck) == "card"]
    if decks:
        ids = {card.id for deck in decks for card in deck.cards}
        for piece in FaceDrawer(game, options.lang).pieces(only=ids):
            further[piece.deck.id] += piece.card.count if piece.continues else 0
    return further
