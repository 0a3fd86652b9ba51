"""Estimate what each lesson open to a player would add to their results."""

from collections.abc import Sequence
from typing import NamedTuple

from playtest.games.sotsugyo.actions import Numbers
from playtest.games.sotsugyo.bots.estimates import ColorContext, TermsCache, events_worth, worth
from playtest.games.sotsugyo.view import View
from rules.sotsugyo.box import Box, Study

_SWAP_COST = 1e-6
"""A tiny cost for a swap, so that of two equal plans the one without a swap wins."""


class Plan(NamedTuple):
    gain: float
    color: str
    """The colour of a private lesson, or empty for a group lesson."""
    give: Study | None = None
    take: Study | None = None


class ActionValues:
    """The estimated worth of one player's results, and of any cards added to them."""

    def __init__(
        self, box: Box, terms_cache: TermsCache, view: View, rounds_ahead: int = 0
    ) -> None:
        self.box, self.view = box, view
        self.me = me = view.seats[view.seat]
        players, settings = len(view.seats), box.settings
        left = settings.turns * players - view.turn - 1 - rounds_ahead * players
        self.turns, self.years = left // players, settings.years - view.year
        self.doubt = min(left - self.turns, 6)
        self.terms = terms_cache.of(me.subject, view.turn_rules.breaks)
        self.skill = 3 + 0.5 * (self.years + self.turns / 3) if view.breaks_left else 0
        self.rivals = [seat[:3] for seat in view.seats if seat is not me]
        self._dislike = terms_cache.dislike.__getitem__
        self.growth = 0.0
        """The amount by which the rivals' totals are assumed to have grown."""
        self._known: dict[tuple[str, Numbers, bool], float] = {}
        self._bases: dict[str, tuple[ColorContext, Numbers, bool, float]] = {}

    def _base(self, color: str) -> tuple[ColorContext, Numbers, bool, float]:
        me, terms, motivation = self.me, self.terms[color], self.box.motivation[color]
        mine, to_beat = motivation[me.subject], 0.0
        for subject, upright, scored in self.rivals:
            total = 0.4 if motivation[subject] > mine else -0.4
            if color in upright:
                total += sum(upright[color]) + len(scored.get(color, ()))
            if total > to_beat:
                to_beat = total
        head_start = len(me.scored[color]) + terms.sideways if me.scored.get(color) else 0
        for count, bonus in terms.variety:
            head_start += bonus * (sum(map(bool, me.upright.values())) + self.turns + 1 >= count)
        context = (terms, head_start, to_beat + self.growth, self.doubt, self.turns, self.years)
        cards, marker = me.upright.get(color, ()), color in me.markers
        base = self._bases[color] = (context, cards, marker, worth(context, cards, marker))
        return base

    def value(self) -> float:
        colors = sum(
            [(self._bases.get(color) or self._base(color))[3] for color in self.box.colors]
        )
        return colors + self._events(0)

    def _events(self, more: int) -> float:
        return events_worth(
            len(self.me.events) + more, self.box.settings.break_events, self.skill, self.turns
        )

    def gain(self, color: str, added: Numbers, marker: bool = False) -> float:
        key = (color, added, marker)
        gain = self._known.get(key)
        if gain is None:
            if color in self.terms:
                context, cards, marked, now = self._bases.get(color) or self._base(color)
                gain = worth(context, cards + added, marker or marked) - now
            else:
                gain = self._events(len(added)) - self._events(0)
            self._known[key] = gain
        return gain

    def plans(self, schedule: Sequence[Study], hand: Sequence[Study], kinds: str) -> list[Plan]:
        """List the lessons worth considering, each with or without one swap from `hand`."""
        shown: dict[str, Numbers] = {}
        for color, value in sorted(schedule):
            shown[color] = (*shown[color], value) if color in shown else (value,)
        plans = [] if kinds == "group" else self._private(shown, schedule, hand)
        return (
            plans + self._group(shown, schedule, hand) if kinds != "private" or not plans else plans
        )

    def _private(
        self, shown: dict[str, Numbers], schedule: Sequence[Study], hand: Sequence[Study]
    ) -> list[Plan]:
        plans = [Plan(self.gain(color, values, True), color) for color, values in shown.items()]
        liked = sorted(schedule, key=self._dislike) if hand else []
        for give in hand if schedule else ():
            values = shown.get(give.color, ())
            for take in liked:
                if take.color != give.color:
                    break
            else:
                take, values = Study(give.color, values[0]), values[1:]
            plans.append(
                Plan(
                    self.gain(give.color, (*values, give.value), True) - _SWAP_COST,
                    give.color,
                    give,
                    take,
                )
            )
        return plans

    def _group(
        self, shown: dict[str, Numbers], schedule: Sequence[Study], hand: Sequence[Study]
    ) -> list[Plan]:
        gain, highest = self.gain, self.view.turn_rules.highest
        pick, first, second = (max, -1, slice(-2, -1)) if highest else (min, 0, slice(1, 2))
        now = {color: gain(color, (values[first],)) for color, values in shown.items()}
        total = sum(now.values())
        plans = [Plan(total, "")]
        # Each schedule card, with the card of its colour that a lesson takes once it is gone.
        without = []
        for take in schedule if hand else ():
            values = shown[take.color]
            left = values[second] if take.value == values[first] else (values[first],)
            without.append((take, left, (gain(take.color, left) if left else 0) - now[take.color]))
        for give in hand if schedule else ():
            color, value = give
            before = now.get(color, 0)
            added = (
                gain(color, (pick(shown[color][first], value) if color in shown else value,))
                - before
            )
            best = None
            for take, left, lost in without:
                change = added + lost
                if take.color == color:
                    change = gain(color, (pick((*left, value)),)) - before
                if best is None or change > best[0]:
                    best = (change, take)
            assert best
            plans.append(Plan(total + best[0] - _SWAP_COST, "", give, best[1]))
        return plans
