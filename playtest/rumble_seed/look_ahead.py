"""The look-ahead bot: tries its likeliest steps on sampled piles, and weighs the replies."""

from collections.abc import Sequence
from random import Random

from playtest.rumble_seed.actions import Action, Move, Take
from playtest.rumble_seed.greedy import Greedy, Worth, options, plan
from playtest.rumble_seed.kit import Powers
from playtest.rumble_seed.piles import Piles, ends, take, tops_of
from playtest.rumble_seed.view import View

SAMPLES = (5, 9)
"""Deals tried on every candidate, then on the finalists."""
FINALISTS = 3
Taste = tuple[Powers, Worth, float]
"""A player's powers, what each card is worth to them, and the average of that."""


class LookAhead(Greedy):
    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        if view.step != "piles":
            return super().__call__(view, actions, rng)
        outlook, worth = self.prospects(view)
        tastes: list[Taste] = [(view.powers, worth, outlook.average)]
        steps = _candidates(view, actions, tastes[0])
        if len(steps) == 1:
            return steps[0]
        for at in self._repliers(view):
            theirs = self.estimator.outlook(view, at)
            tastes.append((self.kit.powers(view.seats[at].treasures), theirs.worth, theirs.average))
        totals = dict.fromkeys(steps, 0.0)
        for samples in SAMPLES:
            for _ in range(samples):
                piles = sample(view, rng)
                for step in steps:
                    totals[step] += self._lead(view, [pile[:] for pile in piles], step, tastes)
            steps = sorted(steps, key=lambda step: -totals[step])[:FINALISTS]
        return steps[0]

    def _repliers(self, view: View) -> list[int]:
        """The next player; all the others once the end is near enough to cost them a turn."""
        players, settings = len(view.seats), self.kit.settings
        near = not settings.workers and sum(height < 3 for height in view.heights) >= players
        return [(view.current + later) % players for later in range(1, players if near else 2)]

    def _lead(self, view: View, piles: Piles, step: Move | Take, tastes: list[Taste]) -> float:
        """What the turn brings, less what the replies bring the average rival."""
        players = len(view.seats)
        lead = _turn(piles, tastes[0], view.moved, step)
        for later, taste in enumerate(tastes[1:], start=1):
            if not any(piles) or ends(self.kit, players, view.turns + later, piles.count([])):
                break
            if later < len(tastes) - 1:
                reply = _turn(piles, taste, 0, None)
            else:  # nothing follows, so its likely value will do, and varies less
                reply = plan(tops_of(piles), list(map(len, piles)), taste[0], 0, *taste[1:])[0]
            lead -= reply / (players - 1)
        return lead


def sample(view: View, rng: Random) -> Piles:
    """Piles with the tops and heights that are seen, and the unseen cards shuffled beneath."""
    counts = list(view.left)
    for top in view.tops:
        if top >= 0:
            counts[top] -= 1
    unseen = [card for card, count in enumerate(counts) for _ in range(count)]
    rng.shuffle(unseen)
    return [
        [*(unseen.pop() for _ in range(height - 1)), top] if height else []
        for top, height in zip(view.tops, view.heights, strict=True)
    ]


def _turn(piles: Piles, taste: Taste, moved: int, step: Move | Take | None) -> float:
    """Finish a turn greedily, from `step` if there is one, and value what it takes."""
    powers, worth, average = taste
    while True:
        step = step or plan(tops_of(piles), list(map(len, piles)), powers, moved, worth, average)[1]
        if isinstance(step, Take):
            chosen = step.pile
            break
        piles[step.target].append(piles[step.source].pop())
        if step.then_take:
            chosen = step.target
            break
        moved, step = moved + 1, None
    return sum([worth[card] for card in take(piles, chosen, powers)])


def _candidates(view: View, actions: Sequence[Action], taste: Taste) -> list[Move | Take]:
    powers, worth, average = taste
    tops, heights = view.tops, view.heights
    live = [pile for pile, height in enumerate(heights) if height]
    steps = [plan(tops, heights, powers, view.moved, worth, average)[1]]
    if isinstance(actions[-1], Take):
        alone = {
            pile: options(
                [t if t >= 0 and powers.match[t] == powers.match[tops[pile]] else -1 for t in tops],
                heights,
                powers,
                worth,
                average,
                False,
            )
            for pile in live
        }
        good = max(value for value, *_ in alone.values()) - abs(average)
        steps += [Take(pile) for pile in live if alone[pile][0] >= good]
    if isinstance(actions[0], Move):
        ranked = sorted(live, key=lambda pile: -worth[tops[pile]])
        best = ranked[:3]
        steps += [Move(a, b, True) for a in best for b in best[:2] if a != b]
        for target in (*ranked[-2:], ranked[0]):
            sources = sorted((pile for pile in live if pile != target), key=heights.__getitem__)
            steps += [Move(sources[0], target), Move(sources[-1], target)]
    return list(dict.fromkeys(steps))
