"""Set a rulebook as a build does, for the pages beside its text."""

from components.language import Lang
from components.problems import PnpError, Problem
from layout.booklets.pages import rulebook_pages
from layout.cards.digest import QuickDigests
from layout.cards.faces import FaceDrawer
from layout.marks import Face
from pnp.worked_examples import worked_example
from rules.game import Game


def typeset(game: Game, lang: Lang) -> tuple[list[tuple[str, Face]], list[Problem]]:
    """Return each page with its digest, and the problems that are not the cards' own."""
    drawer = FaceDrawer(game, lang)
    try:
        pieces = list(drawer.pieces())
        of_cards = set(drawer.problems)
        pages = rulebook_pages(drawer, pieces, worked_example)
    except PnpError as error:
        return [], list(error.problems)
    digests = QuickDigests()
    faces = [Face(page.size, page.marks) for page in pages]
    problems = [problem for problem in dict.fromkeys(drawer.problems) if problem not in of_cards]
    return [(digests.of(face), face) for face in faces], problems
