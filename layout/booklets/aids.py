"""A game in; the pages of its player aids out."""

from components.loading.games import read_aids
from components.problems import PnpError
from layout.cards.faces import Studio
from layout.marks import Page
from layout.sheets.imposition import Paper, impose
from layout.sheets.pages import pages


def aid_pages(studio: Studio, paper: Paper) -> list[Page]:
    """Aids are printed on one side, so a back is left out."""
    try:
        decks = read_aids(studio.game, studio.problems)
        pieces = [piece._replace(back=None) for piece in studio.pieces_of(decks)]
        return list(pages(impose(pieces, paper), paper, studio)) if pieces else []
    except PnpError as error:
        studio.problems += error.problems
        return []
