"""List the pieces for the gallery. Its search knows only the words that are printed on them."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from components.language import Lang
from layout.cards.faces import Piece
from layout.marks import MM_PER_POINT, Face, Layer, Mark, Placed, TextRun, Turned
from output.changes.model import readable

_WORD_GAP = 0.15
"""In ems. Two runs that are closer than this on one line are parts of one word."""


class Item(NamedTuple):
    title: str
    """Blank if the card has none."""
    copies: int
    faces: list[Face]
    """Its front, and then any back of its own and any card that its text continues on."""


class Shelf(NamedTuple):
    name: str
    items: list[Item]
    backs: list[Face]
    """Those that several of its cards share."""

    @property
    def copies(self) -> int:
        return sum(item.copies for item in self.items)


def shelves_of(pieces: Iterable[Piece], lang: Lang) -> list[Shelf]:
    by_deck: dict[str, list[Piece]] = {}
    for piece in pieces:
        by_deck.setdefault(piece.deck.id, []).append(piece)
    return [_shelf(own, lang) for own in by_deck.values()]


def _shelf(pieces: list[Piece], lang: Lang) -> Shelf:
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
        items.append(Item(title, piece.card.count, faces))
    return Shelf(deck_name, items, shared)


def words_on(face: Face) -> str:
    """Read a face aloud, in the order in which it was drawn."""
    words, end, line = "", 0.0, 0.0
    for run in runs_in(face.marks):
        em = run.size * MM_PER_POINT
        continues = abs(run.y - line) < 0.01 and abs(run.x - end) < _WORD_GAP * em
        words += run.text if continues else f" {run.text}"
        end = run.x + em * sum(cluster.advance + run.effects.spacing for cluster in run.clusters)
        line = run.y
    return " ".join(words.split())


def runs_in(marks: Iterable[Mark]) -> Iterable[TextRun]:
    for mark in marks:
        if isinstance(mark, TextRun) and not mark.effects.outline_only:
            yield mark
        elif isinstance(mark, Placed):
            yield from runs_in(mark.face.marks)
        elif isinstance(mark, Turned | Layer):
            yield from runs_in(mark.marks)
