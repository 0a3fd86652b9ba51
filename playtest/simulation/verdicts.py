"""Decide which cards and pairs stand out by more than chance, given how many were looked at."""

import math
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from statistics import StatisticsError, correlation, quantiles
from typing import NamedTuple

from components.numbers import Number
from playtest.engine import Candidate
from playtest.simulation.accumulator import Estimate
from playtest.simulation.results import Holding, Pair, Unjudged

Cost = tuple[object, ...]

_SELDOM = 0.02
"""A card that is taken from fewer offers than this is never worth taking."""
_WINS = 0.15
"""How far above the usual win rate a card's must be, to stand out by that alone."""
_PAIR_GAMES, _MOST_PAIRS = 8, 5
_FEWEST_PEERS = 3
_LINKED = 0.5
"""The correlation at which a number could be the price of a card's points."""


class Judge(NamedTuple):
    cards: Mapping[str, Holding]
    sign: int
    """-1 if the lowest score wins."""
    spread: float
    """The standard deviation of a player's score."""
    bots_plan: bool
    """Whether every bot plans for sets."""

    def judged(self, groups: Iterable[Sequence[Candidate]]) -> dict[str, Holding]:
        """Return the cards, each with its verdict among its group or the reason for none."""
        found = dict(self.cards)
        rows = sum(card.adds.value is not None for card in self.cards.values())
        for group in groups:
            group = self._with_likely_costs(group)
            dealt = [each for each in group if self._was_seen(each)]
            costs = {each.cost for each in dealt}
            yardsticks = {cost: self._yardsticks(cost, dealt, rows) for cost in costs}
            for candidate in group:
                card = self.cards[candidate.id]._replace(unplayed=candidate.unplayed)
                if candidate.blind:
                    card = card._replace(unjudged=candidate.blind)
                elif self._was_seen(candidate):
                    card = self._judged(card, candidate, yardsticks[candidate.cost])
                found[candidate.id] = card
        return found

    def _with_likely_costs(self, group: Sequence[Candidate]) -> list[Candidate]:
        """Count as a cost each unscored number that rises or falls with what the cards add."""
        seen = [each for each in group if self.cards[each.id].adds_anywhere.value is not None]
        worths = [self.sign * (self.cards[each.id].adds_anywhere.value or 0) for each in seen]
        directions = {}
        names: set[str] = set()
        for each in seen:
            names.update(each.figures)
        for name in sorted(names):
            with suppress(StatisticsError):  # all are alike, or there is only one
                link = correlation([float(each.figures.get(name, 0)) for each in seen], worths)
                if abs(link) >= _LINKED:
                    directions[name] = 1 if link > 0 else -1

        def with_them(card: Candidate) -> Candidate:
            more = (sign * card.figures.get(name, 0) for name, sign in directions.items())
            return card._replace(cost=(*card.cost, *more))

        return list(map(with_them, group))

    def _was_seen(self, candidate: Candidate) -> bool:
        card = self.cards[candidate.id]
        return bool(card.adds.out_of or card.adds_anywhere.out_of)

    def _yardsticks(self, cost: Cost, group: Sequence[Candidate], rows: int) -> "_Yardsticks":
        """Bots pay nothing. So a card is strong only beside dearer ones, and weak beside cheaper."""
        dearer = [self.cards[each.id] for each in group if _is_at_most(cost, each.cost)]
        cheaper = [self.cards[each.id] for each in group if _is_at_most(each.cost, cost)]
        margin = self.spread / 4
        return _Yardsticks(
            _Peers([card.adds for card in dearer], self.sign, margin, rows),
            _Peers([card.wins for card in dearer], 1, _WINS, rows),
            _Peers([card.adds_anywhere for card in cheaper], -self.sign, margin, rows),
            is_dearest=len(cheaper) == len(group),
            is_cheapest=len(dearer) == len(group),
        )

    def _judged(self, card: Holding, candidate: Candidate, against: "_Yardsticks") -> Holding:
        # A bot that takes what is best at once completes too few sets to show their worth.
        needs_a_plan = candidate.combines and bool(card.taken.out_of) and not self.bots_plan
        if against.adds.least(card.adds) > 0:
            if self._is_too_strong(card, against):
                return card._replace(verdict="too-strong")
        elif not needs_a_plan and _is_never_worth_taking(card, against):
            return card._replace(verdict="never-worth-taking")
        return card._replace(unjudged=_why_unjudged(card, against, needs_a_plan))

    def _is_too_strong(self, card: Holding, against: "_Yardsticks") -> bool:
        helps = self.sign * (card.adds_anywhere.value or 0) >= 0  # it is no burden made good
        return helps and (against.adds.stands_out(card.adds) or against.wins.stands_out(card.wins))


def _is_never_worth_taking(card: Holding, against: "_Yardsticks") -> bool:
    if against.lacks.least(card.adds_anywhere) <= 0:
        return False
    taken = card.taken.among(against.lacks.rows)
    seldom = against.is_dearest and taken is not None and taken.high < _SELDOM
    return seldom or against.lacks.stands_out(card.adds_anywhere)


def _why_unjudged(card: Holding, against: "_Yardsticks", needs_a_plan: bool) -> Unjudged | None:
    """Return why a card with no verdict can't be cleared either, or None if it is cleared."""
    adds, lacks = against.adds, against.lacks
    if not (against.is_dearest and against.is_cheapest):
        return "cost"
    if not lacks.are_enough:
        return "few-cards"
    if needs_a_plan:
        return "sets"
    # A card that is always passed over is never held, and then only its lack is known.
    may_be_strong = bool(card.adds.out_of) and adds.may_stand_out(card.adds)
    if lacks.least(card.adds_anywhere) <= 0 and may_be_strong:
        return "few-games"
    if adds.least(card.adds) <= 0 and lacks.may_stand_out(card.adds_anywhere):
        return "few-games"
    return None


def _is_at_most(cost: Cost, other: Cost) -> bool:
    """A cost that is no number, such as two icons, can only be equal to another."""
    for own, theirs in zip(cost, other, strict=True):
        is_less = isinstance(own, Number) and isinstance(theirs, Number) and own < theirs
        if own != theirs and not is_less:
            return False
    return True


class _Peers:
    """One figure of several cards. With a `sign` of -1, it is the low ones that stand out."""

    def __init__(self, estimates: Sequence[Estimate], sign: int, margin: float, rows: int) -> None:
        self._values = sorted(sign * each.value for each in estimates if each.value is not None)
        self._sign, self._margin, self.rows = sign, margin, rows
        self.are_enough = len(self._values) > _FEWEST_PEERS

    def least(self, estimate: Estimate) -> float:
        bounds = estimate.among(self.rows)
        return _least(bounds, self._sign) if bounds else -math.inf

    def stands_out(self, estimate: Estimate) -> bool:
        return self.least(estimate) > self._fence(estimate)

    def may_stand_out(self, estimate: Estimate) -> bool:
        """Clearing all the cards needs each one's own interval, and so no allowance for rows."""
        bounds = estimate.among(1)
        return not bounds or -_least(bounds, -self._sign) > self._fence(estimate)

    def _fence(self, estimate: Estimate) -> float:
        """Return the others' Tukey fence, or `margin` beyond their median if that is further."""
        if estimate.value is None or not self.are_enough:
            return math.inf
        others = self._values.copy()
        others.remove(self._sign * estimate.value)
        lower, middle, upper = quantiles(others)
        return max(upper + 1.5 * (upper - lower), middle + self._margin) + 1e-9


class _Yardsticks(NamedTuple):
    """What the cards of one cost are measured against."""

    adds: _Peers
    wins: _Peers
    lacks: _Peers
    is_dearest: bool
    is_cheapest: bool


def strongest(pairs: Sequence[Pair], sign: int, spread: float) -> list[Pair]:
    """Return the few pairs that surely add the most together, beyond what each adds alone."""
    sure = [(pair.extra.among(len(pairs), _PAIR_GAMES), pair) for pair in pairs]
    ranked = [(_least(bounds, sign), pair) for bounds, pair in sure if bounds]
    ranked.sort(key=lambda row: (-row[0], row[1].cards))
    best = [pair for least, pair in ranked[:_MOST_PAIRS] if least > spread / 20 + 1e-9]
    return sorted(best, key=lambda pair: -sign * (pair.extra.value or 0))


def _least(bounds: Sequence[float], sign: int) -> float:
    return min(sign * bounds[1], sign * bounds[2])
