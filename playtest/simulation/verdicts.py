"""Decide which cards and pairs stand out by more than chance, given how many were looked at."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import median, quantiles

from playtest.simulation.results import Holding, Pair, Verdict

_SELDOM = 0.02
"""A card that is taken from fewer offers than this is never worth taking."""
_PAIR_GAMES, _MOST_PAIRS = 8, 5


def verdicts(
    cards: Mapping[str, Holding], peers: Iterable[Sequence[str]], sign: int, spread: float
) -> dict[str, Verdict]:
    """Judge each card among its `peers`. `spread` is the standard deviation of a player's score.

    A card stands out if it surely lies beyond Tukey's fence of the other cards' values, and a
    quarter of `spread` from their median. `sign` is -1 if the lowest score wins.
    """
    found: dict[str, Verdict] = {}
    rows = sum(card.adds.value is not None for card in cards.values())
    for group in peers:
        known = [cards[key] for key in group]
        held = sorted(sign * c.adds.value for c in known if c.adds.value is not None)
        free = sorted(
            sign * c.adds_anywhere.value for c in known if c.adds_anywhere.value is not None
        )
        for card in known:
            own, anywhere = card.adds.among(rows), card.adds_anywhere.among(rows)
            if own and _least(own, sign) > _fence(held, sign * own.value, spread):
                found[card.id] = "too-strong"
            elif anywhere and _least(anywhere, -sign) > 0 and not (own and _least(own, sign) > 0):
                fence = _fence([-value for value in reversed(free)], -sign * anywhere.value, spread)
                taken = card.taken.among(rows)
                if _least(anywhere, -sign) > fence or (taken and taken.high < _SELDOM):
                    found[card.id] = "never-worth-taking"
    return found


def strongest(pairs: Sequence[Pair], sign: int, spread: float) -> list[Pair]:
    """Return the few pairs that surely add the most together, beyond what each adds alone."""
    sure = [(pair.extra.among(len(pairs), _PAIR_GAMES), pair) for pair in pairs]
    ranked = [(_least(bounds, sign), pair) for bounds, pair in sure if bounds]
    ranked.sort(key=lambda row: (-row[0], row[1].cards))
    return [pair for least, pair in ranked[:_MOST_PAIRS] if least > spread / 20 + 1e-9]


def _least(bounds: Sequence[float], sign: int) -> float:
    return min(sign * bounds[1], sign * bounds[2])


def _fence(values: list[float], own: float, spread: float) -> float:
    others = values.copy()
    others.remove(own)
    if len(others) < 2:
        return float("inf")
    lower, _, upper = quantiles(others)
    return max(upper + 1.5 * (upper - lower), median(others) + spread / 4) + 1e-9
