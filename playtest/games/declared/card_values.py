"""Measure what cards add to a finished game, by scoring it again with others in their places."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from random import Random
from typing import NamedTuple

from checker.games.declared.running_score import Change, RunningScore
from components.numbers import Number
from playtest.engine import Measure, Played, pair_key
from playtest.games.declared.phases import Phase
from playtest.games.declared.setting_up import set_up
from rules.declared.compiled import Box
from rules.formulas.values import CardCopy
from rules.shapes.declarable import Things

_MOST_DESIGNS = 400
"""For pairs, whose sums would otherwise take too much memory."""


class _Swap(NamedTuple):
    phase: Phase
    old: CardCopy
    new: CardCopy


def card_values(box: Box, played: Played, rng: Random) -> Iterator[Measure]:
    things: Sequence[Sequence[Things]] = played.things
    phases = [phase for phase in set_up(box, len(things)) if phase.pieces]
    running = _running_score(box, len(things))
    running.update(
        [
            [held.hold.things_seen(some) for held, some in zip(box.held, own, strict=True)]
            for own in things
        ],
        frozenset([0, *(held.round for held in box.held)]),
    )
    now, (cards_left, pairs_left) = running.scores(), _budget(len(box.columns.cards))
    for seat in rng.sample(range(len(things)), len(things)):
        own = things[seat]

        def score(*swaps: _Swap, seat: int = seat, own: Sequence[Things] = own) -> Number | None:
            scores = running.scores_if(seat, *_changes(own, swaps))
            return None if running.failed else scores[seat]

        # One round is measured, since cards of different rounds never lie together.
        rounds = (0, rng.randint(1, box.scoring.rounds.count) if box.scoring.rounds else 0)
        ours = [p for p in phases if not p.held.hold.shared and p.held.round in rounds]
        held = [(phase, card) for phase in ours for card in own[phase.hold]]
        taken = {(p.held.hold.pool, card) for p in phases for card in own[p.hold]}
        losses: list[tuple[_Swap, Number]] = []
        for phase, card in rng.sample(held, min(len(held), cards_left)):
            swaps = [_Swap(phase, card, _stand_in(phase, card, taken, rng)) for _ in range(2)]
            first, second = map(score, swaps)
            if first is not None and second is not None:
                yield "adds", card.card.id, 2 * now[seat] - first - second, 2
                yield "adds-anywhere", swaps[0].new.card.id, first - second, 1
                yield "adds-anywhere", swaps[1].new.card.id, second - first, 1
                losses.append((swaps[0], now[seat] - first))
        cards_left -= min(len(held), cards_left)
        pairs = [(a, b) for a, b in combinations(losses, 2) if a[0].new is not b[0].new]
        for (one, loss), (other, other_loss) in rng.sample(pairs, min(len(pairs), pairs_left)):
            if (both := score(one, other)) is not None:
                together = loss + other_loss - (now[seat] - both)
                yield "pair", pair_key(one.old.card.id, other.old.card.id), together, 1
        pairs_left -= min(len(pairs), pairs_left)


def _budget(designs: int) -> tuple[int, int]:
    """Return how many cards and pairs to measure in a game, so that 1,000 games can judge each."""
    pairs = min(max(designs**2 // 150, 12), 100) if designs <= _MOST_DESIGNS else 0
    return min(max(designs // 4, 12), 40), pairs


def _stand_in(
    phase: Phase, card: CardCopy, taken: set[tuple[str, CardCopy]], rng: Random
) -> CardCopy:
    """Pick any card that is not elsewhere in the player's hands or on the table."""
    while (other := rng.choice(phase.pieces)) is not card:
        if (phase.held.hold.pool, other) not in taken:
            break
    return other


def _changes(own: Sequence[Things], swaps: Sequence[_Swap]) -> Iterator[Change]:
    new = {swap.old: swap.new for swap in swaps}
    for phase in {swap.phase.hold: swap.phase for swap in swaps}.values():
        ours = {swap.old for swap in swaps if swap.phase is phase}
        cards = tuple([new[card] if card in ours else card for card in own[phase.hold]])
        yield phase.hold, phase.held.hold.things_seen(cards)


@lru_cache(maxsize=64)
def _running_score(box: Box, players: int) -> RunningScore:
    return RunningScore(box, players)
