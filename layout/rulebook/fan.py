"""Choose a few of a game's cards, and draw them as a fanned hand."""

from collections.abc import Sequence
from itertools import chain, zip_longest

from layout.cards.faces import Piece
from layout.marks import Face, Mark, Rect, Turned
from layout.moving import moved
from layout.rulebook.miniatures import miniature

_HAND = 5
_STEP, _WIDEST = 13, 64
"""The degrees between two cards, and between the outermost two."""
_PIVOT = 2.1
"""How many card heights below the cards' top edge they turn about."""


def sample(pieces: Sequence[Piece]) -> list[Face]:
    """Take from each deck in turn, and of each type of card before a second of any."""
    cards = [piece for piece in pieces if piece.deck.entry.kind == "card"] or pieces
    decks: dict[str, dict[object, list[Piece]]] = {}
    for piece in cards:
        kind = (piece.card.text("type"), piece.card.text("color"))
        decks.setdefault(piece.deck.id, {}).setdefault(kind, []).append(piece)
    varied = [_in_turn(list(kinds.values())) for kinds in decks.values()]
    return [piece.front for piece in _in_turn(varied)[:_HAND]]


def _in_turn(groups: list[list[Piece]]) -> list[Piece]:
    return [piece for piece in chain.from_iterable(zip_longest(*groups)) if piece]


def fan(faces: Sequence[Face], box: Rect, largest: float) -> list[Mark]:
    """Draw the fan as large as `box` allows, but at most `largest` times the cards' real size."""
    if not faces:
        return []
    step = min(_STEP, _WIDEST / max(len(faces) - 1, 1))
    pivot = (0, _PIVOT * max(max(face.size) for face in faces))
    angles = [step * (index - (len(faces) - 1) / 2) for index in range(len(faces))]
    corners = []
    for face, angle in zip(faces, angles, strict=True):
        corners += Rect(-face.size.width / 2, 0, *face.size).corners(angle, pivot)
    xs, ys = zip(*corners, strict=True)
    scale = min(box.width / (max(xs) - min(xs)), box.height / (max(ys) - min(ys)), largest)
    x = box.center[0] - scale * (min(xs) + max(xs)) / 2
    y = box.center[1] - scale * (min(ys) + max(ys)) / 2
    marks: list[Mark] = []
    for face, angle in zip(faces, angles, strict=True):
        card = miniature(face, scale, 0)
        upright = moved(card.marks, x - card.size.width / 2, y)
        marks.append(Turned(angle, (x, y + scale * pivot[1]), tuple(upright)))
    return marks
