"""The look-ahead bot, which remembers covered cards and weighs the replies to its best steps."""

from collections.abc import Sequence
from random import Random

from playtest.games.rumble_seed.actions import Action, Move, Take
from playtest.games.rumble_seed.bots.action_values import ActionValues, unseen_counts
from playtest.games.rumble_seed.bots.greedy import UNCOVERING, Greedy, Worth, plan
from playtest.games.rumble_seed.indexed_box import Powers
from playtest.games.rumble_seed.piles import Piles, copies, ends, take, tops_of
from playtest.games.rumble_seed.view import View

ROUNDS = ((8, 5), (3, 13))
"""How many of the best steps so far are tried, and on how many deals of the unseen cards."""
MARGIN = 2.5
"""How far behind the best, in VP, a step may be and still be tried. It doubles near the end."""
NEAR = 2.5
"""The average height of the piles that would end the game, at which the end counts as near."""
Valuation = tuple[Powers, Worth, float]
"""A player's powers, what each card is worth to them, and the average of that."""
Step = Move | Take


class LookAhead(Greedy):
    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        if view.step != "piles":
            return super().__call__(view, actions, rng)
        estimate, worth = self.prospects(view)
        action_values = ActionValues(view, view.powers, worth)
        near = self._near(view)
        gains: dict[Step, float] = {}
        if isinstance(actions[-1], Take):
            gains.update(action_values.takes().items())
        if isinstance(actions[0], Move):
            gains.update(action_values.moves().items())
        enough = max(gains.values()) - (2 * MARGIN if near else MARGIN)
        steps = sorted((s for s in gains if gains[s] >= enough), key=lambda s: -gains[s])
        if len(steps) == 1:
            return steps[0]
        players = len(view.seats)
        valuations: dict[int, Valuation] = {0: (view.powers, worth, estimate.average)}
        for later in range(1, players if near else 2):
            at = (view.current + later) % players
            theirs = self.estimator.estimate(view, at)
            valuations[later] = (
                self.indexed.powers(view.seats[at].treasures),
                theirs.worth,
                theirs.average,
            )
        later_gains = dict.fromkeys(steps, 0.0)
        tried = 0
        for width, deals in ROUNDS:
            steps = steps[:width]
            for _ in range(deals):
                piles = sample(view, rng)
                for step in steps:
                    later_gains[step] += self._later_gain(
                        view, _after(piles, step, action_values), valuations, near
                    )
            tried += deals
            steps.sort(key=lambda step: -gains[step] - later_gains[step] / tried)
        return steps[0]

    def turn_value(self, view: View, powers: Powers, worth: Worth, average: float) -> float:
        action_values = ActionValues(view, powers, worth)
        values = list(action_values.moves().values())
        if not values or not powers.must_move:
            values += action_values.takes().values()
        return max(values) + UNCOVERING * abs(average) * (powers.moves - 1)

    def _near(self, view: View) -> bool:
        """Return whether the end is so near that a step may change who gets another turn."""
        players = len(view.seats)
        lowest = sum(sorted(view.heights)[:players])
        return not self.indexed.settings.workers and lowest <= NEAR * players

    def _later_gain(
        self, view: View, piles: Piles, valuations: dict[int, Valuation], near: bool
    ) -> float:
        """Estimate what later turns add to the lead over the average rival.

        Count only the next turn, or every remaining turn if the end is `near`.
        """
        players = len(view.seats)
        later = 1
        lead = 0.0
        while any(piles) and not ends(self.indexed, players, view.turns + later, piles.count([])):
            powers, worth, average = valuation = valuations[later % players]
            weight = -1 / (players - 1) if later % players else 1
            if not near:  # no later turn is played, so use the likely value, which varies less
                heights = list(map(len, piles))
                return weight * plan(tops_of(piles), heights, powers, 0, worth, average)[0]
            lead += weight * _greedy_turn(piles, valuation)
            later += 1
        return lead


def sample(view: View, rng: Random) -> Piles:
    """Return piles with the known cards and heights, and the unseen cards shuffled beneath."""
    unseen = copies(unseen_counts(view))
    rng.shuffle(unseen)
    piles: Piles = []
    for top, height, covered in zip(view.tops, view.heights, view.covered, strict=True):
        hidden = [unseen.pop() for _ in range(height - 1 - len(covered))]
        piles.append([*hidden, *covered, top] if height else [])
    return piles


def _after(piles: Piles, step: Step, action_values: ActionValues) -> Piles:
    """Return a copy of the piles as they are after `step` and the rest of its turn."""
    piles = [pile[:] for pile in piles]
    if isinstance(step, Move):
        piles[step.target].append(piles[step.source].pop())
        take(piles, action_values.take_after(step, tops_of(piles)), action_values.powers)
    else:
        take(piles, step.pile, action_values.powers)
    return piles


def _greedy_turn(piles: Piles, valuation: Valuation) -> float:
    """Play a turn greedily, and value what it takes."""
    powers, worth, average = valuation
    moved = 0
    while True:
        step = plan(tops_of(piles), list(map(len, piles)), powers, moved, worth, average)[1]
        if isinstance(step, Take):
            chosen = step.pile
            break
        piles[step.target].append(piles[step.source].pop())
        if step.then_take:
            chosen = step.target
            break
        moved += 1
    return sum([worth[card] for card in take(piles, chosen, powers)])
