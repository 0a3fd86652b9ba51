"""Run every check that a build makes, in every language of the game, without writing anything."""

from itertools import chain

from components.language import LANGS, Lang
from components.loading.assets import Assets
from components.loading.games import read_game
from components.loading.languages import untranslated_fields
from components.model.game import Game
from components.model.source import Source
from components.problems import InputError, Problem
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.cards.faces import FaceDrawer
from layout.cards.warnings import pictures
from layout.marks import Page, Picture
from layout.rulebook.blocks import ExampleScorer
from layout.sheets.paper import Paper
from output.pdf import painter


def lint_game(
    source: Source, examples: ExampleScorer, progress: Progress = unwatched, asked: Lang = "en"
) -> tuple[Game, list[Problem]]:
    """Return the game and its problems. `asked` is checked too, unless it only picks messages."""
    game, problems = read_game(source)
    art: dict[object, Picture] = {}
    languages = Assets(game).languages
    own = languages.required or languages.written
    for lang in dict.fromkeys([*own, asked] if asked not in LANGS else own or ["en"]):
        drawer = FaceDrawer(game, lang)
        pieces = list(drawer.pieces())
        pages = [
            page for book in booklets(drawer, pieces, Paper(), examples).values() for page in book
        ]
        faces = [face for piece in pieces for face in (piece.front, piece.back) if face]
        marks = chain(*(page.marks for page in pages), *(face.marks for face in faces))
        art |= {picture.image: picture for picture in pictures(marks)}
        problems += drawer.problems
        if lang in own and not languages.required:  # drawing names only the first card
            problems += untranslated_fields(game, lang)
    try:  # damage inside a picture shows only when it is decoded
        page = Page(game.manifest.card_size, tuple(art.values()))
        if art:
            painter.render([page], painter.Settings("", dpi=10), progress=progress)
    except InputError as error:
        problems += error.problems
    return game, list(dict.fromkeys(problems))
