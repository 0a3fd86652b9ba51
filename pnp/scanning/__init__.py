"""Make the reader of a game's photographs. It is the one place where checking uses the layout."""

from collections.abc import Collection

from checker.photos.vision.reading import PhotoReader
from components.language import Lang
from components.model.sizes import Size
from components.shapes.scan_patterns import TILE, MarkPlace
from layout.cards.faces import FaceDrawer
from layout.cards.scan_marks import INSET
from output.kit.pdfs import BuildOptions, as_printed
from rules.game import Game


def photo_reader(game: Game, lang: Lang, card_size: Size | None = None) -> PhotoReader:
    """Only the cards that are seen are laid out. One that can't be is taken to have marks in its corners."""
    printed = as_printed(game, BuildOptions(card_size=card_size, scan_marks=True))
    drawer = FaceDrawer(printed, lang)
    decks = {card.id: deck for deck in printed.decks for card in deck.cards}
    known: dict[str, MarkPlace] = {}

    def places(ids: Collection[str]) -> dict[str, MarkPlace]:
        new = {card for card in ids if card not in known}
        for card in new:
            width, height = decks[card].size
            edge = decks[card].entry.safe + INSET + TILE / 2
            known[card] = MarkPlace(width, height, edge, edge)
        for piece in drawer.pieces(only=new) if new else ():
            if piece.scan_tiles:
                known[piece.card.id] = MarkPlace(*piece.deck.size, *piece.scan_tiles[0].center)
        return known

    return PhotoReader(game, places)
