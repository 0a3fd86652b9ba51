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
        self.box = box
        self.view = view
        self.me = me = view.seats[view.seat]
        players = len(view.seats)
        settings = box.settings
        left = settings.turns * players - view.turn - 1 - rounds_ahead * players
        self.turns = left // players
        """The player's turns that are left in this year, after this one."""
        self.years = settings.years - view.year
        self.doubt = min(left - self.turns, 6)
        """The rivals' turns that are left, up to a limit."""
        self.terms = terms_cache.of(me.subject, view.turn_rules.breaks)
        self.skill = 3 + 0.5 * (self.years + self.turns / 3) if view.breaks_left else 0
        self.rivals = [seat[:3] for seat in view.seats if seat is not me]
        self._dislike = terms_cache.dislike.__getitem__
        self.growth = 0.0
        """The amount by which the rivals' totals are assumed to have grown."""
        self._known: dict[tuple[str, Numbers, bool], float] = {}
        self._bases: dict[str, tuple[ColorContext, Numbers, bool, float]] = {}

    def _base(self, color: str) -> tuple[ColorContext, Numbers, bool, float]:
        """Work out and keep a colour's context, cards, marker and present worth."""
        me = self.me
        terms = self.terms[color]
        motivation = self.box.motivation[color]
        mine = motivation[me.subject]
        to_beat = 0.0
        for subject, upright, scored in self.rivals:
            total = 0.4 if motivation[subject] > mine else -0.4  # who would win a tie
            if color in upright:
                total += sum(upright[color]) + len(scored.get(color, ()))
            if total > to_beat:
                to_beat = total
        head_start = len(me.scored[color]) + terms.sideways if me.scored.get(color) else 0
        for count, bonus in terms.variety:
            colors_held = len([cards for cards in me.upright.values() if cards])
            if colors_held + self.turns + 1 >= count:
                head_start += bonus
        context = (terms, head_start, to_beat + self.growth, self.doubt, self.turns, self.years)
        cards = me.upright.get(color, ())
        marker = color in me.markers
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
        if kinds != "private" or not plans:
            plans += self._group(shown, schedule, hand)
        return plans

    def _private(
        self, shown: dict[str, Numbers], schedule: Sequence[Study], hand: Sequence[Study]
    ) -> list[Plan]:
        plans = [Plan(self.gain(color, values, True), color) for color, values in shown.items()]
        if not (hand and schedule):
            return plans
        liked = sorted(schedule, key=self._dislike)
        for give in hand:
            # Take the best card of another colour in exchange, or else the lowest of this one.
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
        gain = self.gain
        # Which card of a colour the lesson takes, and which it would take next.
        if self.view.turn_rules.highest:
            pick, first, second = max, -1, slice(-2, -1)
        else:
            pick, first, second = min, 0, slice(1, 2)
        now = {color: gain(color, (values[first],)) for color, values in shown.items()}
        total = sum(now.values())
        plans = [Plan(total, "")]
        if not (hand and schedule):
            return plans

        # Each schedule card, with the card of its colour that a lesson takes once it is gone.
        without = []
        for take in schedule:
            values = shown[take.color]
            left = values[second] if take.value == values[first] else (values[first],)
            without.append((take, left, (gain(take.color, left) if left else 0) - now[take.color]))
        for give in hand:
            color, value = give
            before = now.get(color, 0)
            taken = pick(shown[color][first], value) if color in shown else value
            added = gain(color, (taken,)) - before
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
