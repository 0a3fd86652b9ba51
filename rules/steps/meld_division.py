"""Divide a hand into the melds that are worth most.

Each card has an ideal: the most that it could gain anywhere. A meld, or a card left over, falls
short of its cards' ideals by some loss. The search is for the least loss, which never falls as
more cards are placed. So a division is dropped as soon as it has lost as much as the best one.
"""

from collections.abc import Iterable, Sequence
from math import inf, lcm
from typing import NamedTuple

from components import limits
from components.numbers import Number
from rules.formulas.values import Work
from rules.steps.meld_shapes import Candidate, Meld, Stock

_WORK_OF_A_STOCK = 8


class _Move(NamedTuple):
    loss: int
    needed: int
    meld: Meld | None
    """None leaves one card over."""


def best_melds(
    stock: Stock, candidates: Iterable[Candidate], left_over: Sequence[Number], work: Work
) -> list[Meld]:
    """`left_over` has what a card of each kind gains if it is in no meld."""
    best: dict[int, Candidate] = {}
    for candidate in candidates:
        if candidate.needed not in best or candidate.gain > best[candidate.needed].gain:
            best[candidate.needed] = candidate
    return _Division(stock, _moves(stock, list(best.values()), left_over), work).melds()


def _moves(
    stock: Stock, candidates: Sequence[Candidate], left_over: Sequence[Number]
) -> list[list[_Move]]:
    """Return the ways to place each kind with none but later kinds, from the least loss."""
    ideals = list(left_over)
    for _, gains, bonus, meld in candidates:
        share = -(-bonus // len(gains))  # rounded up, as whole numbers are far quicker
        for member, gain in zip(meld.members, gains, strict=True):
            ideals[member.kind] = max(ideals[member.kind], gain + share)

    losses = [sum([ideals[m.kind] for m in c.meld.members]) - c.gain for c in candidates]
    of_leaving = [ideal - gain for ideal, gain in zip(ideals, left_over, strict=True)]

    # Of divisions that score the same, take one that leaves the fewest cards. So a card that is left
    # though it could meld loses 1 more, on a scale where all of those don't add up to a point.
    scale = lcm(*{loss.denominator for loss in (*losses, *of_leaving)}) * (limits.MELDED_CARDS + 1)
    could_meld = {member.kind for candidate in candidates for member in candidate.meld.members}
    moves: list[list[_Move]] = [[] for _ in ideals]
    for loss, (needed, _, _, meld) in zip(losses, candidates, strict=True):
        moves[stock.first_kind(needed)].append(_Move(int(loss * scale), needed, meld))
    for kind, own in enumerate(moves):
        loss = int(of_leaving[kind] * scale) + (kind in could_meld)
        own.append(_Move(loss, stock.ones[kind], None))
        own.sort(key=lambda move: (move.loss, -len(move.meld.members) if move.meld else 0))
    return moves


class _Division:
    def __init__(self, stock: Stock, moves: Sequence[Sequence[_Move]], work: Work) -> None:
        self._stock, self._moves, self._work = stock, moves, work
        self._floor: dict[int, float] = {0: 0}
        """For each stock of cards that was searched, a loss that it can't stay below."""
        self._best: dict[int, _Move] = {}
        """For those whose floor is their very loss, the first move."""

    def melds(self) -> list[Meld]:
        held, melds = self._stock.whole, []
        self._least_loss(held, inf)
        while held:
            move = self._best[held]
            melds += [move.meld] if move.meld else []
            held -= move.needed
        return melds

    def _least_loss(self, held: int, limit: float) -> float:
        """Return the least loss of some cards, or else a floor that is at least `limit`."""
        floor = self._floor.get(held, 0)
        if not held or floor >= limit or held in self._best:
            return floor
        moves, spare = self._moves[self._stock.first_kind(held)], self._stock.spare
        self._work.spend(len(moves) // 2 + _WORK_OF_A_STOCK)
        for move in moves:
            loss, needed, _ = move
            if loss >= limit or floor >= limit:
                break
            if ((held | spare) - needed) & spare == spare:  # Stock.covers, without a call
                total = loss + self._least_loss(held - needed, limit - loss)
                if total < limit:
                    limit, self._best[held] = total, move
        self._floor[held] = limit
        return limit
