"""The look-ahead bot, which tries its best few plans against randomly drawn schedules.

It looks up to two turns ahead, and never past the end of the year.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random

from playtest.games.sotsugyo import legality
from playtest.games.sotsugyo.actions import Action
from playtest.games.sotsugyo.bots.action_values import ActionValues, Plan
from playtest.games.sotsugyo.bots.greedy import Greedy, outcome
from playtest.games.sotsugyo.view import Seat, View
from rules.sotsugyo.box import Study

_PLANS = 5
_FUTURES = 14
_RIVAL_GROWTH = 1.3
"""What the best rival's total in a colour gains in a round."""

Future = list[list[Study]]
"""A schedule for each of the player's next turns."""


class LookAhead(Greedy):
    def take_turn(
        self, view: View, action_values: ActionValues, actions: Sequence[Action], rng: Random
    ) -> Action:
        plans = self.ranked(view, action_values)
        unseen = self._unseen(view)
        size = min(view.turn_rules.schedule, len(unseen))
        if self.may_reschedule(view, actions):
            count = min(len(view.schedule), len(unseen))
            fresh = (
                view._replace(schedule=tuple(rng.sample(unseen, count))) for _ in range(_FUTURES)
            )
            expected = sum(self.ranked(other, action_values)[0].gain for other in fresh) / _FUTURES
            if plans[0].gain < expected * self.patience(view, action_values):
                return legality.RESCHEDULE
        if not action_values.turns:
            return self.first_step(plans[0], view)
        turns = min(action_values.turns, 2)
        futures = []
        for _ in range(_FUTURES):
            futures.append([rng.sample(unseen, size) for _ in range(turns)])
        best = max(
            plans[:_PLANS], key=lambda plan: self._prospect(plan, view, action_values, futures)
        )
        return self.first_step(best, view)

    def _unseen(self, view: View) -> list[Study]:
        """List the cards that may still come.

        Nobody knows which promotion cards were added, so after the first year all of them count.
        """
        cards = self.box.supply(len(view.seats), promotion=view.year > 1)
        seen = Counter([*view.hand, *view.schedule, *view.discards])
        for number, seat in enumerate(view.seats):
            player = seat.as_player(number)
            seen.update((*player.upright, *player.scored, *seat.events))
        return list((cards - seen).elements())

    def _prospect(
        self, plan: Plan, view: View, action_values: ActionValues, futures: list[Future]
    ) -> float:
        """Sum a plan's worth over `futures`. All plans get the same ones, so luck favours none."""
        start, banked = self._after(plan, view, action_values.skill)
        first = self._action_values(start, 1)
        total = 0.0
        for future in futures:
            now, ahead, won = start, first, banked
            for rounds, schedule in enumerate(future, start=1):
                now = now._replace(schedule=tuple(schedule))
                best = self.ranked(now, ahead)[0]
                if rounds == len(future):
                    total += won + ahead.value() + best.gain
                else:
                    now, skill = self._after(best, now, ahead.skill)
                    ahead = self._action_values(now, rounds + 1)
                    won += skill
        return total

    def _action_values(self, view: View, rounds: int) -> ActionValues:
        action_values = ActionValues(self.box, self.terms_cache, view, rounds)
        action_values.growth = _RIVAL_GROWTH * rounds
        return action_values

    def _after(self, plan: Plan, view: View, skill: float) -> tuple[View, float]:
        """Return the player's next view, and the worth of a skill if the plan makes a break."""
        me = view.seats[view.seat]
        hand, taken = outcome(plan, view.hand, view.schedule, view.turn_rules.highest)
        upright = dict(me.upright)
        events = me.events
        for card in taken:
            if card.color in self.box.colors:
                upright[card.color] = tuple(sorted((*upright.get(card.color, ()), card.value)))
            else:
                events += (card,)
        broke = len(events) >= self.box.settings.break_events
        after = Seat(
            me.subject,
            upright,
            me.scored,
            () if broke else events,
            (*me.markers, plan.color),
            me.skills,
        )
        seats = tuple([after if seat is me else seat for seat in view.seats])
        return view._replace(hand=tuple(hand), seats=seats, guided=0), skill if broke else 0
