"""Decide which pieces a hand or a spread shows, and where each lies."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from layout.cards.faces import Piece
from layout.marks import Face
from layout.pitch.arrangement import Group, Laid, column, fan, heap, pile, row, tilt
from layout.pitch.variety import varied

HAND, MOST_IN_HAND = 5, 12
SPREAD, MOST_IN_SPREAD = 10, 24
_PILES, _TOKENS, _COPIES = 2, 14, 4
_GAP = 0.09
"""Between the things of a spread, as a share of a card's longer side."""


class Scene(NamedTuple):
    laid: Group
    pieces: list[Piece]
    """Those whose fronts show."""


def hand(pieces: Sequence[Piece], named: bool) -> Scene:
    """Fan the pieces that were `named`, or else a varied few of the game's main size of card."""
    if named:
        shown = _at_most(pieces, MOST_IN_HAND)
    else:
        # The first choice is the most striking, so it goes on top.
        shown = varied(_main_size(_of_kind(pieces, "card") or pieces), HAND)[::-1]
    return Scene(fan([piece.front for piece in shown]), shown)


def spread(pieces: Sequence[Piece], named: bool) -> Scene:
    """Put the board, the piles and some cards at the back, and a hand between tokens in front."""
    every_card = _of_kind(pieces, "card")
    cards = _at_most(every_card, MOST_IN_SPREAD) if named else _hand_and_others(every_card)
    tokens = varied(_of_kind(pieces, "token", "standee"), _TOKENS)
    boards = varied(_of_kind(pieces, "board"), 1)
    gap = _GAP * max(max(piece.front.size) for piece in cards or tokens or boards)

    has_hand = len(cards) > HAND + 1 or (len(cards) > 2 and bool(boards))
    held = (
        [piece for piece in cards if piece.front.size == cards[0].front.size][:HAND]
        if has_hand
        else []
    )
    held_ids = {piece.card.id for piece in held}
    lying = [pile(back, tilt(n + 3)) for n, back in enumerate(_backs(every_card))]
    for number, piece in enumerate(cards):
        if piece.card.id not in held_ids:
            lying.append([Laid(piece.front, angle=tilt(number))])

    loose = _with_copies(tokens)
    near = [heap(loose[::2]), fan([piece.front for piece in held]), heap(loose[1::2])]
    if held and len(lying) >= HAND and len(loose) < _TOKENS / 2:  # they fill the front corners
        near = [lying.pop(0), *near, lying.pop()]
    if boards:
        beside = _in_rows(lying, math.ceil(len(lying) / 2), gap)
        far = row([[Laid(boards[0].front)], beside], 2 * gap)
    else:
        far = _in_rows(lying, 7 if held else 4, gap)
    return Scene(column([far, row(near, gap)], gap), boards + cards + tokens)


def _hand_and_others(cards: Sequence[Piece]) -> list[Piece]:
    """Start with a hand, so that a small deck of striking cards can't crowd out the main one."""
    if not cards:
        return []
    held = hand(cards, named=False).pieces
    return held + varied(cards, SPREAD - len(held), beside=held)


def _in_rows(groups: list[Group], most_in_a_row: int, gap: float) -> Group:
    """Share groups evenly among as few rows as will hold them."""
    if not groups:
        return []
    count = math.ceil(len(groups) / most_in_a_row)
    ends = [math.ceil(len(groups) * n / count) for n in range(count + 1)]
    return column([row(groups[start:end], gap) for start, end in pairwise(ends)], gap)


def _of_kind(pieces: Sequence[Piece], *kinds: str) -> list[Piece]:
    return [piece for piece in pieces if piece.deck.entry.kind in kinds]


def _at_most(pieces: Sequence[Piece], count: int) -> list[Piece]:
    return list(pieces) if len(pieces) <= count else varied(pieces, count)


def _main_size(pieces: Sequence[Piece]) -> list[Piece]:
    """Return the pieces of the size that most designs have."""
    ((size, _),) = Counter(piece.front.size for piece in pieces).most_common(1)
    return [piece for piece in pieces if piece.front.size == size]


def _backs(cards: Sequence[Piece]) -> list[Face]:
    """Return the backs that most cards share. One that a single card has is its second face."""
    copies: Counter[Face] = Counter()
    for piece in cards:
        if piece.back:
            copies[piece.back] += piece.card.count
    return [back for back, count in copies.most_common(_PILES) if count > 1]


def _with_copies(tokens: Sequence[Piece]) -> list[Face]:
    """Return one of each token, and then more of those that the game has more of."""
    faces: list[Face] = []
    for copy in range(_COPIES):
        faces += [piece.front for piece in tokens if piece.card.count > copy]
    return faces[:_TOKENS]
