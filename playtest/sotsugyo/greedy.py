"""The greedy bot: the guidance and lesson that add the most right now, by a quick estimate."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from components.rulesets.sotsugyo import effects
from components.rulesets.sotsugyo.box import Box, Study
from playtest.sotsugyo import choices
from playtest.sotsugyo.estimates import Tariffs, card_worth, events_worth, worth
from playtest.sotsugyo.pieces import Action, AddCard, Discard, Numbers, Settle, View

FRESH_SCHEDULE = 2.9
"""About what the best lesson from a new schedule adds."""
MOST_RESCHEDULES = 3
"""In one turn; free ones could go on for ever."""


class Plan(NamedTuple):
    gain: float
    color: str
    """Of a private lesson; empty for a group lesson."""
    give: Study | None = None
    take: Study | None = None


class Outlook:
    """One player's results, with what any more cards would add to them."""

    def __init__(self, box: Box, tariffs: Tariffs, view: View, rounds_ahead: int = 0) -> None:
        self.box, self.view = box, view
        self.me = me = view.seats[view.seat]
        players, settings = len(view.seats), box.settings
        left = settings.turns * players - view.turn - 1 - rounds_ahead * players
        self.turns, self.years = left // players, settings.years - view.year
        self.doubt = min(left - self.turns, 6)
        self.terms = tariffs.of(me.subject, view.allowance.breaks)
        self.skill = 3 + 0.5 * (self.years + self.turns / 3) if view.breaks_left else 0
        self.rivals = [seat for seat in view.seats if seat is not me]
        self.growth = 0.0
        """How much further on than now the rivals' totals are taken to be."""
        self._known: dict[tuple[str, Numbers, bool], float] = {}
        self._bases: dict[str, tuple[int, float, float]] = {}

    def _base(self, color: str) -> tuple[int, float, float]:
        me, terms, motivation = self.me, self.terms[color], self.box.motivation[color]
        mine, to_beat = motivation[me.subject], 0.0
        for rival in self.rivals:
            total = sum(rival.upright.get(color, ())) + len(rival.scored.get(color, ()))
            to_beat = max(to_beat, total + (0.4 if motivation[rival.subject] > mine else -0.4))
        to_beat += self.growth
        head_start = terms.per_sideways * len(me.scored.get(color, ()))
        for count, bonus in terms.variety:
            head_start += bonus * (sum(map(bool, me.upright.values())) + self.turns + 1 >= count)
        cards, marker = me.upright.get(color, ()), color in me.markers
        now = worth(terms, cards, head_start, marker, to_beat, self.doubt, self.turns, self.years)
        self._bases[color] = (head_start, to_beat, now)
        return head_start, to_beat, now

    def value(self) -> float:
        colors = sum(
            [(self._bases.get(color) or self._base(color))[2] for color in self.box.colors]
        )
        return colors + events_worth(
            len(self.me.events), self.box.settings.break_events, self.skill, self.turns
        )

    def gain(self, color: str, added: Numbers, marker: bool = False) -> float:
        key = (color, added, marker)
        if (known := self._known.get(key)) is not None:
            return known
        me = self.me
        if color not in self.terms:
            held, needed = len(me.events), self.box.settings.break_events
            gain = events_worth(held + len(added), needed, self.skill, self.turns)
            gain -= events_worth(held, needed, self.skill, self.turns)
        else:
            head_start, to_beat, now = self._bases.get(color) or self._base(color)
            cards = tuple(sorted(me.upright.get(color, ()) + added))
            marker = marker or color in me.markers
            gain = (
                worth(
                    self.terms[color],
                    cards,
                    head_start,
                    marker,
                    to_beat,
                    self.doubt,
                    self.turns,
                    self.years,
                )
                - now
            )
        self._known[key] = gain
        return gain

    def plans(self, schedule: Sequence[Study], hand: Sequence[Study], kinds: str) -> list[Plan]:
        """The lessons worth a thought, each with or without one swap from `hand`."""
        shown: dict[str, Numbers] = {}
        for color, value in sorted(schedule):
            shown[color] = (*shown.get(color, ()), value)
        plans = [] if kinds == "group" else self._private(shown, schedule, hand)
        return (
            plans + self._group(shown, schedule, hand) if kinds != "private" or not plans else plans
        )

    def _private(
        self, shown: dict[str, Numbers], schedule: Sequence[Study], hand: Sequence[Study]
    ) -> list[Plan]:
        plans = [Plan(self.gain(color, values, True), color) for color, values in shown.items()]
        liked = sorted(schedule, key=lambda card: -card_worth(self.box, card)) if hand else []
        for give in hand if schedule else ():
            values = shown.get(give.color, ())
            take = next((card for card in liked if card.color != give.color), None)
            if take is None:
                take, values = Study(give.color, values[0]), values[1:]
            plans.append(
                Plan(self.gain(give.color, (*values, give.value), True), give.color, give, take)
            )
        return plans

    def _group(
        self, shown: dict[str, Numbers], schedule: Sequence[Study], hand: Sequence[Study]
    ) -> list[Plan]:
        pick = max if self.view.allowance.highest else min

        def gain(color: str, values: Sequence[int]) -> float:
            return self.gain(color, (pick(values),)) if values else 0

        now = {color: gain(color, values) for color, values in shown.items()}
        total = sum(now.values())
        plans = [Plan(total, "")]
        without = []
        for take in schedule if hand else ():
            rest = list(shown[take.color])
            rest.remove(take.value)
            without.append((take, rest, gain(take.color, rest) - now[take.color]))
        for give in hand if schedule else ():
            color, before = give.color, now.get(give.color, 0)
            added = gain(color, (*shown.get(color, ()), give.value)) - before
            change, take = max(
                [
                    (
                        gain(color, [*rest, give.value]) - before
                        if take.color == color
                        else added + lost,
                        take,
                    )
                    for take, rest, lost in without
                ]
            )
            plans.append(Plan(total + change, "", give, take))
        return plans


class Greedy:
    """`kinds` holds it to `private` or `group` lessons; `any` leaves it free."""

    def __init__(self, box: Box, kinds: str = "any") -> None:
        self.box, self.kinds = box, kinds
        self.tariffs = Tariffs(box)

    def __call__(self, view: View, actions: Sequence[Any], rng: Random) -> Action:
        first = actions[0]
        if type(first) is Settle:
            return max(actions, key=self._settled)  # type: ignore[no-any-return]
        if type(first) is Discard:
            return min(actions, key=lambda action: card_worth(self.box, action.card))  # type: ignore[no-any-return]
        outlook = Outlook(self.box, self.tariffs, view)
        if type(first) is AddCard:
            return max(
                actions, key=lambda a: outlook.gain(a.card.color, (a.card.value,)) if a.card else 0
            )  # type: ignore[no-any-return]
        return self.take_turn(view, outlook, actions, rng)

    def take_turn(
        self, view: View, outlook: Outlook, actions: Sequence[Action], rng: Random
    ) -> Action:
        best = self.ranked(view, outlook)[0]
        if best.gain < FRESH_SCHEDULE * self.patience(view, outlook) and self.may_reschedule(
            view, actions
        ):
            return choices.RESCHEDULE
        return self.first_step(best, view)

    def ranked(self, view: View, outlook: Outlook) -> list[Plan]:
        """Best first; of equals, one that needs no swap."""
        hand = view.hand if view.guided < view.allowance.guidance else ()
        plans = outlook.plans(view.schedule, hand, self.kinds)
        if view.allowance.after_lesson:
            plans = [
                plan._replace(gain=plan.gain + self._extras(plan, view, outlook)) for plan in plans
            ]
        return sorted(plans, key=lambda plan: 1e-6 * bool(plan.give) - plan.gain)

    def patience(self, view: View, outlook: Outlook) -> float:
        """A reschedule that could be saved for a later turn is used only on a poor schedule."""
        events = sum([card.color not in self.box.colors for card in view.schedule])
        spare = view.allowance.reschedules - outlook.me.rescheduled > outlook.turns
        return 1 if spare or events >= view.allowance.free_events else 0.8

    @staticmethod
    def may_reschedule(view: View, actions: Sequence[Action]) -> bool:
        return view.redealt < MOST_RESCHEDULES and any(a is choices.RESCHEDULE for a in actions)

    def first_step(self, plan: Plan, view: View) -> Action:
        if plan.give and plan.take:
            return choices.guidance(plan.give, plan.take)
        if not plan.color:
            return choices.GROUP
        marker = plan.color in self.box.colors and plan.color not in view.seats[view.seat].markers
        return choices.private(plan.color, marker)

    def _extras(self, plan: Plan, view: View, outlook: Outlook) -> float:
        """What the hand cards that effects would let it add after this lesson are worth, roughly."""
        hand, taken = outcome(plan, view.hand, view.schedule, view.allowance.highest)
        events, extra = any(card.color not in self.box.colors for card in taken), 0.0
        for effect in (item.effect for item in view.allowance.after_lesson):
            if type(effect) is effects.PrivateExtra:
                offered = [card for card in hand if card.color == plan.color]
            elif type(effect) is effects.ShortLesson:
                offered = hand if len(taken) <= effect.cards else []
            else:
                offered = hand if events and type(effect) is effects.EventStudy else []
            gains = [0.0]
            for color, value in offered:
                same = tuple([card.value for card in taken if card.color == color])
                marker = color == plan.color
                gains.append(
                    outlook.gain(color, (*same, value), marker) - outlook.gain(color, same, marker)
                )
            extra += max(gains)
        return extra

    def _settled(self, action: Settle) -> tuple[int, int]:
        return sum([self.box.skp[action.color, value] for value in action.turn]), sum(action.keep)  # type: ignore[index]


def outcome(
    plan: Plan, hand: Sequence[Study], schedule: Sequence[Study], highest: bool
) -> tuple[list[Study], list[Study]]:
    """The hand after a plan, and the cards that its lesson takes."""
    held, shown = list(hand), list(schedule)
    if plan.give and plan.take:
        held[held.index(plan.give)], shown[shown.index(plan.take)] = plan.take, plan.give
    if plan.color:
        return held, [card for card in shown if card.color == plan.color]
    return held, choices.group_cards(shown, highest)
