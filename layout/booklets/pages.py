"""The pages that go with a game's cards: its rulebook with the aids, and its score pad."""

from collections.abc import Sequence

from components.model.sizes import PAPER_SIZES
from layout.booklets.aids import aid_pages
from layout.booklets.rulebook import rulebook_pages
from layout.booklets.scorepad import scorepad_pages
from layout.cards.faces import FaceDrawer, Piece
from layout.marks import Page
from layout.sheets.paper import Paper


def booklets(drawer: FaceDrawer, pieces: Sequence[Piece], paper: Paper) -> dict[str, list[Page]]:
    """Problems go to the studio. Paper too small or too large to read from gives way to A4."""
    smallest, largest = PAPER_SIZES["a5"], PAPER_SIZES["a3"]
    usable = all(
        least <= side <= most + 12
        for least, side, most in zip(smallest, paper.size, largest, strict=True)
    )
    size = paper.size if usable else PAPER_SIZES["a4"]
    found = {
        "rules": [*rulebook_pages(drawer, pieces, size), *aid_pages(drawer, Paper(size))],
        "scorepad": scorepad_pages(drawer, size),
    }
    return {kind: pages for kind, pages in found.items() if pages}
