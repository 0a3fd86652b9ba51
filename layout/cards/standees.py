"""Unfold a standee into the strip that is printed: base, back, front and base."""

from components.model.sizes import Size
from layout.cards.bleed import with_bleed
from layout.cards.faces import Piece
from layout.marks import Face, Placed, Rect

_PAST_THE_FOOT = 1.5


def base_depth(size: Size) -> float:
    return round(min(max(0.4 * size.height, 8), 40), 1)


def strip_size(size: Size) -> Size:
    return Size(size.width, round(2 * (size.height + base_depth(size)), 3))


def flat(piece: Piece, bleed: float) -> Piece:
    """Return a standee as one face with its bleed, and any other piece as it is."""
    if piece.deck.entry.kind != "standee":
        return piece
    return piece._replace(front=_unfolded(piece.front, piece.back or piece.front, bleed), back=None)


def _unfolded(front: Face, back: Face, bleed: float) -> Face:
    """The sides meet head to head, so both are upright when the strip is folded between them."""
    size, base = front.size, base_depth(front.size)
    upper, lower = Rect(0, base, *size), Rect(0, base + size.height, *size)
    wide = Size(size.width + 2 * bleed, size.height + _PAST_THE_FOOT)
    front, back = (with_bleed(face, max(bleed, _PAST_THE_FOOT)) for face in (front, back))
    return Face(
        strip_size(size),
        (
            Placed(back, upper, 180, Rect(-bleed, base - _PAST_THE_FOOT, *wide)),
            Placed(front, lower, 0, Rect(-bleed, lower.y, *wide)),
        ),
    )


def folds(size: Size) -> list[Rect]:
    """Return the lines across the strip of a standee of this size."""
    return [Rect(0, base_depth(size) + n * size.height, size.width, 0) for n in range(3)]
