"""Lay out the pages of a game's player aids."""

from components.problems import PnpError
from layout.cards.faces import FaceDrawer
from layout.cards.standees import flat
from layout.marks import Page
from layout.sheets.imposition import impose
from layout.sheets.pages import pages
from layout.sheets.paper import Paper
from rules.loading import read_aids


def aid_pages(drawer: FaceDrawer, paper: Paper) -> list[Page]:
    """Return the pages of the aids. They are printed on one side, so a back lies beside its front."""
    try:
        decks = read_aids(drawer.game, drawer.problems)
        pieces = []
        for piece in drawer.pieces_of(decks):
            piece = flat(piece, 0)
            sides = filter(None, (piece.front, piece.back))
            pieces += [piece._replace(front=side, back=None) for side in sides]
        return list(pages(impose(pieces, paper), paper, drawer)) if pieces else []
    except PnpError as error:
        drawer.problems += error.problems
        return []
