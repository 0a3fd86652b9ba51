"""Measure what cards add to a finished game, by scoring it again with others in their places."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import combinations
from random import Random
from typing import NamedTuple

from checker.games.declared.running_score import Change
from components.numbers import Number
from playtest.engine import Measure, Played, pair_key
from playtest.games.declared.loading import Loader
from playtest.games.declared.phases import Phase
from playtest.games.declared.setting_up import set_up
from playtest.games.declared.standing import Scores, scores_for
from rules.declared.compiled import Box
from rules.formulas.values import CardCopy, Value
from rules.shapes.declarable import Things

_MOST_DESIGNS = 400
"""For pairs, whose sums would otherwise take too much memory."""


class _Swap(NamedTuple):
    phase: Phase
    old: CardCopy
    new: CardCopy


_Loss = tuple[_Swap, Number]
"""A swap, and the points that it costs."""


def card_values(box: Box, played: Played, rng: Random) -> Iterator[Measure]:
    things: Sequence[Sequence[Things]] = played.things
    phases = [phase for phase in set_up(box, len(things)) if phase.supply]
    running = _running_score(box, len(things))
    rounds = (played.ending and played.ending.rounds) or len(box.round_ends)
    running.update([_seen(box, own) for own in things], frozenset(range(rounds + 1)))
    scores = running.scores()
    loader = Loader(box, set_up(box, len(things)), rng)
    load = partial(loader.in_place_of, taken=loader.in_use(things))
    cards_left, pairs_left = _budget(len(box.columns.cards))
    for seat in rng.sample(range(len(things)), len(things)):
        trial = _Trial(running, seat, things[seat], scores[seat])
        held = _measured_cards(rounds, phases, trial.own, rng)
        cards = rng.sample(held, min(len(held), cards_left))
        cards_left -= len(cards)
        yield from trial.cards(cards, phases, load, rng)

        pairs = [
            (a, b) for a, b in combinations(trial.losses, 2) if a[0].new.plain is not b[0].new.plain
        ]
        pairs = rng.sample(pairs, min(len(pairs), pairs_left))
        pairs_left -= len(pairs)
        yield from trial.pairs(pairs)


class _Trial:
    """Scores one player again, with some of their cards swapped."""

    def __init__(self, running: Scores, seat: int, own: Sequence[Things], now: Number) -> None:
        self._running, self._seat, self.own, self._now = running, seat, own, now
        self.losses: list[_Loss] = []

    def _score(self, *swaps: _Swap) -> Number | None:
        scores = self._running.scores_if(self._seat, *_changes(self.own, swaps))
        return None if self._running.failed else scores[self._seat]

    def cards(
        self,
        cards: Sequence[tuple[Phase, CardCopy]],
        phases: Sequence[Phase],
        load: Callable[[CardCopy, CardCopy, Phase], CardCopy],
        rng: Random,
    ) -> Iterator[Measure]:
        """Swap each card for two others in turn, which also compares those two."""
        taken: set[tuple[str, CardCopy]] = set()
        for phase in phases:
            taken.update((phase.held.hold.pool, card.plain) for card in self.own[phase.hold])
        for phase, card in cards:
            # A stand-in carries things too, or any card that does would seem the better for it.
            others = [_stand_in(phase, card.plain, taken, rng) for _ in range(2)]
            swaps = [_Swap(phase, card, load(card, new, phase)) for new in others]
            first, second = map(self._score, swaps)
            if first is not None and second is not None:
                yield "adds", card.card.id, 2 * self._now - first - second, 2
                yield "adds-anywhere", swaps[0].new.card.id, first - second, 1
                yield "adds-anywhere", swaps[1].new.card.id, second - first, 1
                self.losses.append((swaps[0], self._now - first))

    def pairs(self, pairs: Sequence[tuple[_Loss, _Loss]]) -> Iterator[Measure]:
        """What two cards add only together is lost with either, and so counted twice apart."""
        for (one, loss), (other, other_loss) in pairs:
            without_both = self._score(one, other)
            if without_both is not None:
                together = loss + other_loss - (self._now - without_both)
                yield "pair", pair_key(one.old.card.id, other.old.card.id), together, 1


def _seen(box: Box, own: Sequence[Things]) -> list[Value]:
    return [held.hold.things_seen(things) for held, things in zip(box.held, own, strict=True)]


def _measured_cards(
    rounds: int, phases: Sequence[Phase], own: Sequence[Things], rng: Random
) -> list[tuple[Phase, CardCopy]]:
    """One round is measured, since cards of different rounds never lie together."""
    measured = rng.randint(1, rounds) if rounds else 0
    cards = []
    for phase in phases:
        if not phase.held.hold.shared and phase.held.round in (0, measured):
            cards += [(phase, card) for card in own[phase.hold]]
    return cards


def _budget(designs: int) -> tuple[int, int]:
    """Return how many cards and pairs to measure in a game, so that 1,000 games can judge each."""
    pairs = min(max(designs**2 // 150, 12), 100) if designs <= _MOST_DESIGNS else 0
    return min(max(designs // 4, 12), 40), pairs


def _stand_in(
    phase: Phase, card: CardCopy, taken: set[tuple[str, CardCopy]], rng: Random
) -> CardCopy:
    """Pick any card that is not elsewhere in the player's hands or on the table."""
    while True:
        other = rng.choice(phase.supply)
        if other is card or (phase.held.hold.pool, other) not in taken:
            return other


def _changes(own: Sequence[Things], swaps: Sequence[_Swap]) -> Iterator[Change]:
    new = {swap.old: swap.new for swap in swaps}
    for phase in {swap.phase.hold: swap.phase for swap in swaps}.values():
        ours = {swap.old for swap in swaps if swap.phase is phase}
        cards = tuple([new[card] if card in ours else card for card in own[phase.hold]])
        yield phase.hold, phase.held.hold.things_seen(cards)


@lru_cache(maxsize=64)
def _running_score(box: Box, players: int) -> Scores:
    return scores_for(box, players)
