"""Estimate what each move and take brings a player who remembers the covered cards."""

from collections.abc import Sequence
from itertools import permutations

from playtest.games.rumble_seed.actions import Move, Take
from playtest.games.rumble_seed.bots.greedy import NOTHING, Ints, Worth
from playtest.games.rumble_seed.indexed_box import Powers
from playtest.games.rumble_seed.view import View


def unseen_counts(view: View) -> list[int]:
    """Count the copies of each card that lie in the piles where nobody has seen them."""
    counts = list(view.left)
    for top, covered in zip(view.tops, view.covered, strict=True):
        if top >= 0:
            for card in (top, *covered):
                counts[card] -= 1
    return counts


class ActionValues:
    """Expected values for the current player, exact over the card that a move uncovers."""

    def __init__(self, view: View, powers: Powers, worth: Worth) -> None:
        self.view = view
        self.powers = powers
        self.worth = worth
        counts = unseen_counts(view)
        total = sum(counts)
        self.odds = [(card, count / total) for card, count in enumerate(counts) if count]
        average = sum([worth[card] * odds for card, odds in self.odds])
        self.below: list[list[float]] = []
        """The worth of the cards under each top, highest first."""
        for covered, height in zip(view.covered, view.heights, strict=True):
            seen = [worth[card] for card in reversed(covered)]
            self.below.append(seen + [average] * (height - 1 - len(covered)))
        self.live = [pile for pile, height in enumerate(view.heights) if height]

    def takes(self) -> dict[Take, float]:
        values = self._takes(self.view.tops, self.below)
        return {Take(pile): value for pile, value in values.items()}

    def moves(self) -> dict[Move, float]:
        """Return the value of each move, when the best take follows it."""
        return {Move(a, b): self._move(a, b) for a, b in permutations(self.live, 2)}

    def take_after(self, move: Move, tops: Ints) -> int:
        """Return the best pile to choose, once `move` has left these tops."""
        values = self._takes(tops, self._below_after(move.source, move.target))
        return max(values, key=values.__getitem__)

    def _below_after(self, source: int, target: int) -> list[list[float]]:
        below = self.below[:]
        below[target] = [self.worth[self.view.tops[target]], *below[target]]
        below[source] = below[source][1:]
        return below

    def _groups(self, tops: Ints) -> dict[int, list[int]]:
        groups: dict[int, list[int]] = {}
        for pile, top in enumerate(tops):
            if top >= 0:
                groups.setdefault(self.powers.match[top], []).append(pile)
        return groups

    def _group(self, piles: Sequence[int], tops: Ints, below: list[list[float]]) -> list[float]:
        """Return the value of choosing each of these piles, whose tops match."""
        matched = sum([self.worth[tops[pile]] for pile in piles])
        extra, extra_on = self.powers.extra[len(piles)], self.powers.extra_on
        return [matched + sum(below[pile][: extra + extra_on[tops[pile]]]) for pile in piles]

    def _takes(self, tops: Ints, below: list[list[float]]) -> dict[int, float]:
        values: dict[int, float] = {}
        for piles in self._groups(tops).values():
            values.update(zip(piles, self._group(piles, tops, below), strict=True))
        return values

    def _move(self, source: int, target: int) -> float:
        view = self.view
        below = self._below_after(source, target)
        tops = list(view.tops)
        tops[target], tops[source] = tops[source], -1
        groups = self._groups(tops)
        ranked = [(max(self._group(piles, tops, below)), key) for key, piles in groups.items()]
        (best, best_key), (second, _), *_ = sorted([*ranked, (NOTHING, 0)], reverse=True)
        if view.heights[source] == 1:
            return best
        total = 0.0
        known = view.covered[source]
        uncovered = [(known[-1], 1.0)] if known else self.odds
        for card, odds in uncovered:
            tops[source] = card
            key = self.powers.match[card]
            joined = max(self._group([*groups.get(key, ()), source], tops, below))
            total += odds * max(joined, second if key == best_key else best)
        return total
