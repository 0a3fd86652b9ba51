"""Choose a few pieces that show the most of a game."""

from collections import Counter
from collections.abc import Hashable, Sequence

from layout.cards.faces import Piece
from layout.marks import Face, Icon, Picture, Shape, TextRun, leaves

_DECK, _PICTURE, _ICON, _COLOR = 1.5, 2.0, 1.0, 1.0
"""What a new one of each is worth. All but a deck count by the share of the face that they cover."""
_LEAST_SHARE = 0.15
"""What a small mark counts as, since a suit's colour or a pip also tells cards apart."""
_WORDY = 220
"""A card with more characters than this is hard to read in a picture."""

Traits = dict[Hashable, float]


def varied(pieces: Sequence[Piece], count: int, beside: Sequence[Piece] = ()) -> list[Piece]:
    """Return up to `count` pieces, each the one that adds most to those before it.

    Those that they will lie `beside` count as shown already.
    Among equals they are spread evenly through the list, which is often sorted by value.
    """
    taken = {piece.card.id for piece in beside}
    pieces = [piece for piece in pieces if piece.card.id not in taken]
    traits = [_traits(piece) for piece in pieces]
    wordiness = [_wordiness(piece.front) for piece in pieces]
    shown: Counter[Hashable] = Counter(trait for piece in beside for trait in _traits(piece))
    left, chosen = set(range(len(pieces))), []
    for turn in range(min(count, len(pieces))):
        even_place = (turn + 0.5) / count * len(pieces)

        def merit(index: int, even_place: float = even_place) -> tuple[float, float, int]:
            news = sum(worth / 4 ** shown[trait] for trait, worth in traits[index].items())
            return round(news - wordiness[index], 1), -abs(index - even_place), -index

        best = max(left, key=merit)
        left.remove(best)
        shown.update(traits[best].keys())
        chosen.append(pieces[best])
    return chosen


def _traits(piece: Piece) -> Traits:
    """Return what strikes the eye on a piece, and how much."""
    area = piece.front.size.width * piece.front.size.height
    traits: Traits = {}
    for mark in leaves(piece.front.marks):
        trait: Hashable
        if isinstance(mark, Picture):
            trait, worth, box = mark.image, _PICTURE, mark.window
        elif isinstance(mark, Icon):
            trait, worth, box = mark.icon, _ICON, mark.box
        elif isinstance(mark, Shape) and mark.fill:
            trait, worth, box = mark.fill, _COLOR, mark.box
        else:
            continue
        share = min(max(box.width * box.height / area, _LEAST_SHARE), 1)
        traits[trait] = max(traits.get(trait, 0), worth * share)
    traits["deck", piece.deck.id] = _DECK
    return traits


def _wordiness(face: Face) -> float:
    letters = sum(len(mark.text) for mark in leaves(face.marks) if isinstance(mark, TextRun))
    return max(letters / _WORDY - 1, 0)
