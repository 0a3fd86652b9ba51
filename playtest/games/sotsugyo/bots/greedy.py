"""The greedy bot, which picks the guidance and lesson that add most now, by a quick estimate."""

from collections.abc import Sequence
from operator import itemgetter
from random import Random
from typing import Any, cast

from playtest.games.sotsugyo import legality
from playtest.games.sotsugyo.actions import Action, AddCard, Discard, Settle
from playtest.games.sotsugyo.bots.action_values import ActionValues, Plan
from playtest.games.sotsugyo.bots.estimates import TermsCache, card_worth
from playtest.games.sotsugyo.view import View
from rules.sotsugyo import effects
from rules.sotsugyo.box import Box, Study

FRESH_SCHEDULE = 4.8
"""The rough gain of the best lesson from a new schedule."""
_GAIN = itemgetter(0)
_SHORT_LIST = 5
MOST_RESCHEDULES = 3
"""The most reschedules in one turn, since free ones could go on for ever."""


class Greedy:
    """The greedy bot. `kinds` limits it to `private` or `group` lessons; `any` allows both."""

    def __init__(self, box: Box, kinds: str = "any") -> None:
        self.box = box
        self.kinds = kinds
        self.terms_cache = TermsCache(box)
        self._last: ActionValues | None = None
        self._intent: tuple[ActionValues | None, Action] | None = None
        """The lesson that this turn's guidance was given for."""

    def __call__(self, view: View, actions: Sequence[Any], rng: Random) -> Action:
        kind = type(actions[0])
        if kind is Settle:
            choice = max(actions, key=self._settled)
        elif kind is Discard:
            choice = min(actions, key=lambda action: card_worth(self.box, action.card))
        elif kind is AddCard:
            gain = self._current(view).gain
            choice = max(
                actions, key=lambda a: gain(a.card.color, (a.card.value,)) if a.card else 0
            )
        elif (
            view.guided == view.turn_rules.guidance
            and self._intent
            and self._intent[0] is self._current(view)
        ):
            return self._intent[1]
        else:
            return self.take_turn(view, self._current(view), actions, rng)
        return cast(Action, choice)

    def _current(self, view: View) -> ActionValues:
        """Return this turn's action values, cached across guidance, which changes no results."""
        last = self._last
        if (
            last is None
            or last.view.seats[view.seat] is not view.seats[view.seat]
            or last.view[:3] != view[:3]  # the seat, the year and the turn
        ):
            last = self._last = ActionValues(self.box, self.terms_cache, view)
        return last

    def take_turn(
        self, view: View, action_values: ActionValues, actions: Sequence[Action], rng: Random
    ) -> Action:
        best = self.ranked(view, action_values)[0]
        is_poor = best.gain < FRESH_SCHEDULE * self.patience(view, action_values)
        if is_poor and self.may_reschedule(view, actions):
            return legality.RESCHEDULE
        return self.first_step(best, view)

    def ranked(self, view: View, action_values: ActionValues) -> list[Plan]:
        """Return the plans, best first. Of equal plans, one that needs no swap comes first."""
        hand = view.hand if view.guided < view.turn_rules.guidance else ()
        plans = action_values.plans(view.schedule, hand, self.kinds)
        plans.sort(key=_GAIN, reverse=True)
        adds = view.turn_rules.after_lesson
        if adds and view.hand and any(type(b.effect) is not effects.EventDraw for b in adds):
            plans = [
                Plan(p.gain + self._extras(p, view, action_values), *p[1:])
                for p in plans[:_SHORT_LIST]
            ]
            plans.sort(key=_GAIN, reverse=True)
        return plans

    def patience(self, view: View, action_values: ActionValues) -> float:
        """Return the share of a new schedule's expected gain below which to reschedule.

        A reschedule that could be saved for a later turn is used only on a poor schedule.
        """
        events = len([card for card in view.schedule if card.color not in self.box.colors])
        spare = view.turn_rules.reschedules - action_values.me.rescheduled - action_values.turns
        if spare > 1:  # with another reschedule to spare, it pays to be choosier
            return 1.15
        return 1 if spare > 0 or events >= view.turn_rules.free_events else 0.8

    @staticmethod
    def may_reschedule(view: View, actions: Sequence[Action]) -> bool:
        return view.redealt < MOST_RESCHEDULES and any(a is legality.RESCHEDULE for a in actions)

    def first_step(self, plan: Plan, view: View) -> Action:
        marker = plan.color in self.box.colors and plan.color not in view.seats[view.seat].markers
        lesson = legality.private(plan.color, marker) if plan.color else legality.GROUP
        if not (plan.give and plan.take):
            return lesson
        self._intent = (self._last, lesson)
        return legality.guidance(plan.give, plan.take)

    def _extras(self, plan: Plan, view: View, action_values: ActionValues) -> float:
        """Estimate roughly the worth of the hand cards that effects could add after this lesson."""
        hand, taken = outcome(plan, view.hand, view.schedule, view.turn_rules.highest)
        events = len([card for card in taken if card.color not in self.box.colors])
        extra = 0.0
        for item in view.turn_rules.after_lesson:
            times, offered = legality.extras(
                item.effect, hand, bool(plan.color), len(taken), events
            )
            gains = []
            for color, value in offered:
                same = tuple([card.value for card in taken if card.color == color])
                marker = color == plan.color
                gains.append(
                    action_values.gain(color, (*same, value), marker)
                    - action_values.gain(color, same, marker)
                )
            extra += sum(sorted(gains, reverse=True)[:times])
        return extra

    def _settled(self, action: Settle) -> tuple[int, int]:
        hearts = self.terms_cache.hearts[action.color]
        return sum(map(hearts.__getitem__, action.turn)), sum(action.keep)


def outcome(
    plan: Plan, hand: Sequence[Study], schedule: Sequence[Study], highest: bool
) -> tuple[list[Study], list[Study]]:
    """Return the hand after a plan, and the cards that its lesson takes."""
    held, shown = list(hand), list(schedule)
    if plan.give and plan.take:
        held[held.index(plan.give)] = plan.take
        shown[shown.index(plan.take)] = plan.give
    if plan.color:
        return held, [card for card in shown if card.color == plan.color]
    return held, legality.group_cards(shown, highest)
