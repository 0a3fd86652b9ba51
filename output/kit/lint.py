"""Run every check that a build makes, in every language of the game, without writing anything."""

from collections.abc import Iterable, Iterator

from components.language import LANGS, Lang
from components.loading.assets import Assets
from components.loading.languages import untranslated_fields
from components.messages import tr
from components.model.sizes import PAPER_SIZES
from components.model.source import Source
from components.problems import InputError, Problem, has_error
from components.progress import Progress, unwatched
from layout.booklets.pages import booklets
from layout.box.contents import contents_of
from layout.box.panels import panel_faces
from layout.cards.faces import FaceDrawer, Piece
from layout.cards.standees import flat
from layout.cards.warnings import pictures
from layout.marks import Page, Picture
from layout.proof.report import CODES
from layout.rulebook.blocks import ExampleScorer
from layout.sheets.imposition import fits
from layout.sheets.paper import Paper
from output.pdf import painter
from rules.game import Game
from rules.loading import read_game


def lint_game(
    source: Source, examples: ExampleScorer, progress: Progress = unwatched, asked: Lang = "en"
) -> tuple[Game, list[Problem]]:
    """Return the game and its problems. `asked` is checked too, unless it only picks messages."""
    game, problems = read_game(source)
    art: dict[object, Picture] = {}
    for lang in lint_languages(game, asked):
        drawer = FaceDrawer(game, lang)
        pieces = list(drawer.pieces())
        books = lint_drawn(drawer, pieces, examples, not has_error(problems))
        for picture in _pictures_in(books, pieces):
            art[picture.image] = picture
        problems += drawer.problems
    try:  # damage inside a picture shows only when it is decoded
        page = Page(game.manifest.card_size, tuple(art.values()))
        if art:
            painter.render([page], painter.Settings("", dpi=10), progress=progress)
    except InputError as error:
        problems += error.problems
    return game, each_once(problems)


def _pictures_in(books: dict[str, list[Page]], pieces: list[Piece]) -> Iterator[Picture]:
    for pages in books.values():
        for page in pages:
            yield from pictures(page.marks)
    for piece in pieces:
        yield from pictures(piece.front.marks)
        if piece.back:
            yield from pictures(piece.back.marks)


def lint_languages(game: Game, asked: Lang) -> list[Lang]:
    languages = Assets(game).languages
    own = languages.required or languages.written
    if asked in LANGS:  # any game can be built in these, so asking may only pick the messages
        return list(dict.fromkeys(own or ["en"]))
    return list(dict.fromkeys([*own, asked]))


def lint_drawn(
    drawer: FaceDrawer, pieces: list[Piece], examples: ExampleScorer, whole: bool
) -> dict[str, list[Page]]:
    """Check all else in one language, into `drawer.problems`, and return the booklets.

    `whole` says that the game was read without an error.
    """
    game, languages = drawer.game, drawer.assets.languages
    books = booklets(drawer, pieces, Paper(), examples)
    if whole and game.manifest.box.model_fields_set:
        drawer.problems.extend(_box_problems(drawer))
    drawer.problems.extend(_too_large(pieces))
    if not languages.required and drawer.lang in languages.written:
        # Drawing names only the first field that lacks a translation.
        drawer.problems.extend(untranslated_fields(game, drawer.lang))
    return books


def each_once(problems: Iterable[Problem]) -> list[Problem]:
    """A fault of a template counts once, whatever its text says in each language."""
    found: dict[object, Problem] = {}
    for problem in problems:
        key = (problem.code, problem.place, problem.cards) if problem.code in CODES else problem
        found.setdefault(key, problem)
    return list(found.values())


def _box_problems(drawer: FaceDrawer) -> tuple[Problem, ...]:
    entry = drawer.game.manifest.box
    try:
        panel_faces(drawer, entry, contents_of(drawer.game, entry, None, {}))
    except InputError as error:
        return error.problems
    return ()


def _too_large(pieces: list[Piece]) -> Iterator[Problem]:
    """Warn of each deck that fits no paper with a name. A plotter's may still take it."""
    for piece in {piece.deck.id: piece for piece in pieces}.values():
        deck = piece.deck
        if deck.entry.kind == "board":
            continue
        face = flat(piece, 0).front
        if not any(fits(face, Paper(size)) for size in PAPER_SIZES.values()):
            message = tr("No paper up to A3 or tabloid can hold a piece of {size}.", size=face.size)
            fix = tr("Make it smaller, or give the deck 'kind: board' to split it over sheets.")
            yield Problem("does-not-fit", message, fix, deck.place, "warning")
