"""List the pieces for the gallery. Its search knows only the words that are printed on them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from components.language import Lang
from components.loading.assets import Assets
from layout.cards.faces import Piece
from layout.marks import Face
from output.changes.model import readable
from output.site.reading import IconNames, icons_named_by


class Item(NamedTuple):
    title: str
    """Blank if the card has none."""
    copies: int
    faces: list[Face]
    """Its front, and then any back of its own and any card that its text continues on."""
    icons: IconNames


class Shelf(NamedTuple):
    name: str
    items: list[Item]
    backs: list[Face]
    """Those that several of its cards share."""

    @property
    def copies(self) -> int:
        return sum(item.copies for item in self.items)


def shelves_of(pieces: Iterable[Piece], assets: Assets, lang: Lang) -> list[Shelf]:
    by_deck: dict[str, list[Piece]] = {}
    for piece in pieces:
        by_deck.setdefault(piece.deck.id, []).append(piece)
    return [_shelf(own, assets, lang) for own in by_deck.values()]


def _shelf(pieces: list[Piece], assets: Assets, lang: Lang) -> Shelf:
    deck_name = readable(pieces[0].deck.name.of(lang))
    uses = Counter(piece.back for piece in pieces if piece.back)
    shared = [back for back, count in uses.items() if count > 1]
    items: list[Item] = []
    for piece in pieces:
        if piece.continues:
            items[-1].faces.append(piece.front)
            continue
        faces = [piece.front]
        if piece.back and uses[piece.back] == 1 and piece.back is not piece.front:
            faces.append(piece.back)
        title = readable(piece.card.text("title").of(lang))
        icons = icons_named_by(piece.card, assets, lang)
        items.append(Item(title, piece.card.count, faces, icons))
    return Shelf(deck_name, items, shared)
