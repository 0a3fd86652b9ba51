"""The greedy bot, which gets the most from this one turn and ignores the next player."""

from collections.abc import Sequence
from random import Random

from playtest.games.rumble_seed.actions import Action, Craft, Move, Place, Take
from playtest.games.rumble_seed.bots.estimates import Estimator, PlayerEstimate
from playtest.games.rumble_seed.indexed_box import Powers, indexed_box_of
from playtest.games.rumble_seed.view import View
from rules.rumble_seed.box import Box

UNCOVERING = 0.3
"""What the card that a move uncovers adds to the choice of takes, in average cards."""
JITTER = 0.01
"""The noise, in VP, that breaks ties, since payments are listed in the order of the elements."""
NOTHING = -1e9
"""A value below that of any action."""
Ints = Sequence[int]
Worth = Sequence[float]


def options(
    tops: Ints, heights: Ints, powers: Powers, worth: Worth, average: float, moving: bool
) -> tuple[float, int, float, int, int]:
    """Find the best take, and the best move whose take digs the covered card out again.

    Return the take's value and pile, then the move's value, source and target.
    """
    match, extra, extra_on = powers.match, powers.extra, powers.extra_on
    # What each group of matching tops is worth, and how many they are.
    sums: dict[int, float] = {}
    sizes: dict[int, int] = {}
    for top in tops:
        if top >= 0:
            key = match[top]
            if key in sums:
                sums[key] += worth[top]
                sizes[key] += 1
            else:
                sums[key] = worth[top]
                sizes[key] = 1
    best = dug = NOTHING
    chosen = source = target = -1
    for pile, top in enumerate(tops):
        if top < 0:
            continue
        key = match[top]
        value = sums[key]
        more = extra[sizes[key]] + extra_on[top]
        if more:
            if moving:
                both, other = _best_dig(tops, heights, match, key, worth, value, more, average)
                if both > dug:
                    dug, source, target = both, pile, other
            value += average * (more if more < heights[pile] else heights[pile] - 1)
        if value > best:
            best, chosen = value, pile
    return best, chosen, dug, source, target


def _best_dig(
    tops: Ints,
    heights: Ints,
    match: Ints,
    key: int,
    worth: Worth,
    matched: float,
    more: int,
    average: float,
) -> tuple[float, int]:
    """Find the best pile to cover with a card of the group `key`, whose take digs `more` cards.

    Return the take's value, which includes the `matched` tops, and that pile.
    """
    best = NOTHING
    target = -1
    for pile, top in enumerate(tops):
        if top >= 0 and match[top] != key:
            value = matched + worth[top]
            if more > 1:
                value += average * (min(more, heights[pile]) - 1)
            if value > best:
                best, target = value, pile
    return best, target


def plan(
    tops: Ints,
    heights: Ints,
    powers: Powers,
    moved: int,
    worth: Worth,
    average: float,
    luck: float = 0.0,
) -> tuple[float, Move | Take]:
    """Return the turn's likely value and the next move or take. `luck`, 0 to 1, breaks ties."""
    moves = powers.moves - moved
    best, chosen, dug, source, target = options(tops, heights, powers, worth, average, moves > 0)
    live = [pile for pile, top in enumerate(tops) if top >= 0] if moves else []
    if len(live) < 2:
        return best, Take(chosen)
    match = powers.match
    key = match[tops[chosen]]
    spare = [(worth[tops[pile]], pile) for pile in live if match[tops[pile]] != key]
    if not spare:
        if moved or not powers.must_move:
            return best, Take(chosen)
        # Every top matches, so the forced move covers one that would have been taken.
        if len(live) > 2:
            best -= worth[tops[chosen]]
        return best, Move(live[0], live[1])
    hope = UNCOVERING * abs(average)
    if moves == 1 and dug > best + hope:
        return dug, Move(source, target, True)
    covered = min(spare)[1]
    sources = [pile for pile in live if pile != covered and heights[pile] > 1]
    sources = sources or [pile for pile in live if pile != covered]
    value = max(best + hope, dug) + hope * (moves - 1)
    return value, Move(sources[int(luck * len(sources))], covered)


class Greedy:
    def __init__(self, box: Box) -> None:
        self.indexed = indexed_box_of(box)
        self.estimator = Estimator(self.indexed)
        self._cached: tuple[object, PlayerEstimate, list[float]] | None = None

    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        if view.step == "craft":
            return self.craft(view, actions, rng)
        if view.step == "place":
            return self.place(view, actions, rng)
        estimate, worth = self.prospects(view)
        _, step = plan(
            view.tops, view.heights, view.powers, view.moved, worth, estimate.average, rng.random()
        )
        return step

    def prospects(self, view: View) -> tuple[PlayerEstimate, list[float]]:
        """Return the current player's estimate, and what each card is worth to take."""
        key = (view.turns, view.left, view.shown, view.seats)
        if self._cached is None or self._cached[0] != key:
            estimate = self.estimator.estimate(view, view.current)
            self._cached = key, estimate, self.estimator.wanted(view, view.current, estimate)
        return self._cached[1:]

    def craft(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        """Choose the treasure whose worth most exceeds its mana cost, or decline if none does."""
        estimate = self.estimator.estimate(view, view.current)
        seat = view.seats[view.current]
        gains: dict[str, float] = {}
        best, choice = 0.0, actions[0]
        for action in actions:
            if isinstance(action, Craft):
                key = action.treasure
                if key not in gains:
                    gains[key] = self.estimator.treasure(view, seat, key, estimate)
                profit = gains[key] - sum([estimate.worth[card] for card in action.paid])
                profit += JITTER * rng.random()
                if profit > best:
                    best, choice = profit, action
        return choice

    def place(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        """Choose the best master at its cheapest fee, by its bonus and the turn it allows."""
        estimate, worth = self.prospects(view)
        cheapest: dict[str, tuple[float, Place]] = {}
        for action in actions:
            assert isinstance(action, Place)
            fee = sum([worth[card] for card in action.paid]) + JITTER * rng.random()
            if action.master not in cheapest or fee < cheapest[action.master][0]:
                cheapest[action.master] = fee, action
        valued = {}
        for key, (fee, action) in cheapest.items():
            valued[action] = self.estimator.worker(view, key, estimate) - fee
            if any(view.heights):
                powers = self.indexed.powers(view.seats[view.current].treasures, key)
                valued[action] += self.turn_value(view, powers, worth, estimate.average)
        return max(valued, key=valued.__getitem__)

    def turn_value(self, view: View, powers: Powers, worth: Worth, average: float) -> float:
        return plan(view.tops, view.heights, powers, 0, worth, average)[0]
