"""The look-ahead bot: remembers covered cards, and weighs the replies to its best steps."""

from collections.abc import Sequence
from random import Random

from playtest.games.rumble_seed.actions import Action, Move, Take
from playtest.games.rumble_seed.bots.action_values import ActionValues, unseen_counts
from playtest.games.rumble_seed.bots.greedy import UNCOVERING, Greedy, Worth, plan
from playtest.games.rumble_seed.indexed_box import Powers
from playtest.games.rumble_seed.piles import Piles, ends, take, tops_of
from playtest.games.rumble_seed.view import View

ROUNDS = ((8, 5), (3, 13))
"""How many of the best steps so far are tried, and on how many deals of the unseen cards."""
MARGIN = 2.5
"""In VP. A step that brings this much less than the best isn't tried; twice that near the end."""
NEAR = 2.5
"""The end is near when the piles that would trigger it are this high on average."""
Taste = tuple[Powers, Worth, float]
"""A player's powers, what each card is worth to them, and the average of that."""
Step = Move | Take


class LookAhead(Greedy):
    def __call__(self, view: View, actions: Sequence[Action], rng: Random) -> Action:
        if view.step != "piles":
            return super().__call__(view, actions, rng)
        outlook, worth = self.prospects(view)
        sight, near = ActionValues(view, view.powers, worth), self._near(view)
        gains: dict[Step, float] = {}
        if isinstance(actions[-1], Take):
            gains.update(sight.takes().items())
        if isinstance(actions[0], Move):
            gains.update(sight.moves().items())
        enough = max(gains.values()) - MARGIN * (1 + near)
        steps = sorted((s for s in gains if gains[s] >= enough), key=lambda s: -gains[s])
        if len(steps) == 1:
            return steps[0]
        players = len(view.seats)
        tastes: dict[int, Taste] = {0: (view.powers, worth, outlook.average)}
        for later in range(1, players if near else 2):
            theirs = self.estimator.outlook(view, at := (view.current + later) % players)
            tastes[later] = self.kit.powers(view.seats[at].treasures), theirs.worth, theirs.average
        sequels, tried = dict.fromkeys(steps, 0.0), 0
        for width, deals in ROUNDS:
            steps = steps[:width]
            for _ in range(deals):
                piles = sample(view, rng)
                for step in steps:
                    sequels[step] += self._sequel(view, _after(piles, step, sight), tastes, near)
            tried += deals
            steps.sort(key=lambda step: -gains[step] - sequels[step] / tried)
        return steps[0]

    def turn_value(self, view: View, powers: Powers, worth: Worth, average: float) -> float:
        sight = ActionValues(view, powers, worth)
        values = list(sight.moves().values())
        if not values or not powers.must_move:
            values += sight.takes().values()
        return max(values) + UNCOVERING * abs(average) * (powers.moves - 1)

    def _near(self, view: View) -> bool:
        """Whether a step may change who gets another turn."""
        players = len(view.seats)
        lowest = sum(sorted(view.heights)[:players])
        return not self.kit.settings.workers and lowest <= NEAR * players

    def _sequel(self, view: View, piles: Piles, tastes: dict[int, Taste], near: bool) -> float:
        """What later turns add to the lead on the average rival: the next, or all that are left."""
        players, later, lead = len(view.seats), 1, 0.0
        while any(piles) and not ends(self.kit, players, view.turns + later, piles.count([])):
            powers, worth, average = taste = tastes[later % players]
            weight = -1 / (players - 1) if later % players else 1
            if not near:  # nothing follows, so its likely value will do, and varies less
                heights = list(map(len, piles))
                return weight * plan(tops_of(piles), heights, powers, 0, worth, average)[0]
            lead += weight * _greedy_turn(piles, taste)
            later += 1
        return lead


def sample(view: View, rng: Random) -> Piles:
    """Piles with the cards and heights that are known, and the unseen cards shuffled beneath."""
    unseen = [card for card, count in enumerate(unseen_counts(view)) for _ in range(count)]
    rng.shuffle(unseen)
    return [
        [*(unseen.pop() for _ in range(height - 1 - len(covered))), *covered, top] if height else []
        for top, height, covered in zip(view.tops, view.heights, view.covered, strict=True)
    ]


def _after(piles: Piles, step: Step, sight: ActionValues) -> Piles:
    """A copy of the piles, as a turn that goes on with `step` leaves them."""
    piles = [pile[:] for pile in piles]
    if isinstance(step, Move):
        piles[step.target].append(piles[step.source].pop())
        take(piles, sight.take_after(step, tops_of(piles)), sight.powers)
    else:
        take(piles, step.pile, sight.powers)
    return piles


def _greedy_turn(piles: Piles, taste: Taste) -> float:
    """Play a turn greedily, and value what it takes."""
    powers, worth, average = taste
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
