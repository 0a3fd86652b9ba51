"""Lay out a game's booklets: its rulebook with the aids, and its score pad."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from components.loading.languages import warn_once
from components.model.sizes import PAPER_SIZES, Size
from components.problems import Place, PnpError
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Page
from layout.sheets.paper import Paper

if TYPE_CHECKING:  # a game without a rulebook need not load its blocks
    from layout.rulebook.blocks import ExampleScorer


def booklets(
    drawer: FaceDrawer, pieces: Sequence[Piece], paper: Paper, examples: "ExampleScorer"
) -> dict[str, list[Page]]:
    """Return the pages of each booklet by its kind. Problems go into `drawer.problems`.

    A4 is used in place of paper that is too small or too large to read from.
    """
    smallest, largest = PAPER_SIZES["a5"], PAPER_SIZES["a3"]
    usable = all(
        least <= side <= most + 12
        for least, side, most in zip(smallest, paper.size, largest, strict=True)
    )
    size = paper.size if usable else PAPER_SIZES["a4"]
    found = {
        "rules": rulebook_pages(drawer, pieces, size, examples) + _aids(drawer, size),
        "scorepad": _scorepad(drawer, size),
    }
    drawer.report_stand_ins()
    return {kind: pages for kind, pages in found.items() if pages}


def _aids(drawer: FaceDrawer, size: Size) -> list[Page]:
    if not drawer.game.manifest.aids:
        return []
    # A plain table has no aids, and should not wait for their code to load.
    from layout.booklets.aids import aid_pages  # noqa: PLC0415

    return aid_pages(drawer, Paper(size))


def _scorepad(drawer: FaceDrawer, size: Size) -> list[Page]:
    if not drawer.game.rules:
        return []
    # The rules' code is slow to load, and a plain table has no rules.
    from layout.booklets.scorepad import scorepad_pages  # noqa: PLC0415

    return scorepad_pages(drawer, size)


def rulebook_pages(
    drawer: FaceDrawer, pieces: Sequence[Piece], size: Size, examples: "ExampleScorer"
) -> list[Page]:
    """Return the rulebook's pages, if the game has one. Problems go into `drawer.problems`."""
    files = drawer.game.manifest.rulebook
    if files is None:
        return []
    if files.lacks(drawer.lang):
        place = Place(drawer.game.place.file, key="rulebook")
        warn_once(files, drawer.lang, place, drawer.problems)
    # The Markdown parser is slow to load, and most games have no rulebook.
    from layout.rulebook.typeset import typeset  # noqa: PLC0415

    try:
        return typeset(files.of(drawer.lang), drawer, pieces, size, examples)
    except PnpError as error:
        drawer.problems += error.problems
        return []
