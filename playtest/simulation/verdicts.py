"""Decide which cards and pairs stand out by more than chance, given how many were looked at."""

import math
from collections.abc import Iterable, Mapping, Sequence
from statistics import quantiles

from playtest.simulation.accumulator import Estimate
from playtest.simulation.results import Holding, Pair, Verdict

_SELDOM = 0.02
"""A card that is taken from fewer offers than this is never worth taking."""
_WINS = 0.15
"""How far above the usual win rate a card's must be, to stand out by that alone."""
_PAIR_GAMES, _MOST_PAIRS = 8, 5


def verdicts(
    cards: Mapping[str, Holding], peers: Iterable[Sequence[str]], sign: int, spread: float
) -> dict[str, Verdict]:
    """Judge each card among its `peers`. `spread` is the standard deviation of a player's score.

    `sign` is -1 if the lowest score wins.
    """
    found: dict[str, Verdict] = {}
    rows = sum(card.adds.value is not None for card in cards.values())
    for group in peers:
        known = [cards[key] for key in group]
        adds = _Peers([card.adds for card in known], sign, spread / 4, rows)
        wins = _Peers([card.wins for card in known], 1, _WINS, rows)
        lacks = _Peers([card.adds_anywhere for card in known], -sign, spread / 4, rows)
        for card in known:
            seldom = (taken := card.taken.among(rows)) and taken.high < _SELDOM
            if adds.least(card.adds) > 0:
                helps = sign * (card.adds_anywhere.value or 0) >= 0  # it is no burden made good
                if helps and (adds.stands_out(card.adds) or wins.stands_out(card.wins)):
                    found[card.id] = "too-strong"
            elif lacks.least(card.adds_anywhere) > 0 and (
                seldom or lacks.stands_out(card.adds_anywhere)
            ):
                found[card.id] = "never-worth-taking"
    return found


class _Peers:
    """One figure of several cards. With a `sign` of -1, it is the low ones that stand out."""

    def __init__(self, estimates: Sequence[Estimate], sign: int, margin: float, rows: int) -> None:
        self._values = sorted(sign * each.value for each in estimates if each.value is not None)
        self._sign, self._margin, self._rows = sign, margin, rows

    def least(self, estimate: Estimate) -> float:
        bounds = estimate.among(self._rows)
        return _least(bounds, self._sign) if bounds else -math.inf

    def stands_out(self, estimate: Estimate) -> bool:
        """Return whether it surely lies beyond the others' Tukey fence, and `margin` from their median."""
        if estimate.value is None or len(others := self._values.copy()) < 3:
            return False
        others.remove(self._sign * estimate.value)
        lower, middle, upper = quantiles(others)
        return (
            self.least(estimate) > max(upper + 1.5 * (upper - lower), middle + self._margin) + 1e-9
        )


def strongest(pairs: Sequence[Pair], sign: int, spread: float) -> list[Pair]:
    """Return the few pairs that surely add the most together, beyond what each adds alone."""
    sure = [(pair.extra.among(len(pairs), _PAIR_GAMES), pair) for pair in pairs]
    ranked = [(_least(bounds, sign), pair) for bounds, pair in sure if bounds]
    ranked.sort(key=lambda row: (-row[0], row[1].cards))
    best = [pair for least, pair in ranked[:_MOST_PAIRS] if least > spread / 20 + 1e-9]
    return sorted(best, key=lambda pair: -sign * (pair.extra.value or 0))


def _least(bounds: Sequence[float], sign: int) -> float:
    return min(sign * bounds[1], sign * bounds[2])
