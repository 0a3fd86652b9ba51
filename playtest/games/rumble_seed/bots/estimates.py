"""Estimate quickly what cards, treasures and workers will be worth, in VP.

The estimates only steer the bots' choices. Every result comes from the checker.
"""

from math import exp, log1p, sqrt
from operator import mul
from typing import NamedTuple

from components.model.effects import Effect
from playtest.games.rumble_seed.indexed_box import IndexedBox
from playtest.games.rumble_seed.view import Seat, View
from rules.rumble_seed import effects

CARDS_A_TURN = 2.6
LEFT_IN_A_PILE = 3.0
"""The cards expected to remain in each pile that outlasts the game."""
RIVALS_LOSS = 1.4
"""A multiplier on strength, which both keeps one's own cards and costs the others theirs."""
LURE = 0.3
"""The part of a face-up treasure's profit that is credited to the mana for it."""
PER_TURN: dict[type[Effect], float] = {
    effects.ExtraMove: 0.25,
    effects.SkipMove: 0.03,
    effects.MatchNumbers: 0.25,
    effects.MatchMana: 0.4,
    effects.DeepTake: 0.5,
    effects.ManaDig: 0.3,
    effects.Discount: 0.2,
    effects.AnyPayment: 0.1,
}
"""What a skill adds to a turn, in average cards."""


class PlayerEstimate(NamedTuple):
    """The estimates for one player."""

    worth: list[float]
    """The worth of one more of each card."""
    average: float
    """The average worth of a card in the piles."""
    turns: float
    """The number of turns that the player will still begin."""
    share: float
    """The share of the cards in the piles that the player will get."""
    keeps: dict[int, float]
    """The chance of keeping each number that the ranking can cost."""
    first: float
    strength: float
    """What a point of strength is worth."""


def chance(lead: float) -> float:
    return 1 / (1 + exp(-1.7 * lead)) if lead > -30 else 0.0


class Estimator:
    def __init__(self, indexed: IndexedBox) -> None:
        self.indexed = indexed
        self.box = indexed.box
        self.settings = indexed.settings
        self.values = [kind.value for kind in indexed.kinds]
        self.cards_of: dict[int, list[int]] = {}
        for card, value in enumerate(self.values):
            self.cards_of.setdefault(value, []).append(card)
        self.gives = {disciple: self._gives(disciple) for disciple in self.box.disciples}
        """The strength that each card gives each disciple; in the grotto, the spare shelter."""

    def _gives(self, disciple: str) -> list[float]:
        settings = self.settings
        favoured, other = 1.0, 1 / settings.off_mana_per_strength
        if settings.workers:
            favoured, other = settings.favoured_shelter, settings.shelter
        gives = []
        for element, value in zip(self.indexed.mana, self.values, strict=True):
            amount: float = 0
            if element:
                amount = favoured if element == disciple else other
            if settings.workers and value:  # a beast needs shelter of its own
                amount -= 1
            gives.append(amount)
        return gives

    def estimate(self, view: View, at: int) -> PlayerEstimate:
        return self._sheltered(view, at) if self.settings.workers else self._ranked(view, at)

    def _sheltered(self, view: View, at: int) -> PlayerEstimate:
        seat = view.seats[at]
        left = sum(view.left) or 1
        turns = max(self.settings.workers - view.turns // len(view.seats) - 1, 0)
        share = min(turns * CARDS_A_TURN / left, 1 / len(view.seats))
        gives = self.gives[seat.disciple]
        # A player who aims for VP takes fewer seeds than the piles offer.
        coming = share * sum(map(mul, gives, view.left)) * 0.5 - 0.6 * turns - 1
        spare = sum(map(mul, gives, seat.hand)) + coming
        spread = 0.6 + 0.8 * sqrt(turns)
        beast = 0.8 * max(self.values)
        # The VP that will be lost for want of shelter, with so much more of it than now.
        loss = {
            more: beast * spread * log1p(exp(min(-(spare + more) / spread, 200)))
            for more in {0, *gives}
        }
        worth = [v + loss[0] - loss[more] for v, more in zip(self.values, gives, strict=True)]
        return PlayerEstimate(worth, sum(map(mul, worth, view.left)) / left, turns, share, {}, 0, 0)

    def _ranked(self, view: View, at: int) -> PlayerEstimate:
        seat = view.seats[at]
        players = len(view.seats)
        left = sum(view.left) or 1
        staying = LEFT_IN_A_PILE * max(self.settings.piles - players, 0)
        coming = max(left - staying - CARDS_A_TURN, 0) / players
        share = coming / left
        spread = sqrt(0.3 * coming + 0.15)

        # The chances of each place, as things stand and with one more point of strength.
        rivals = [self.strength(other) for other in view.seats]
        mine = rivals.pop(at) + 0.3
        now = _places([chance((rival - mine) / spread) for rival in rivals])
        then = _places([chance((rival - mine - 1) / spread) for rival in rivals])
        keeps: dict[int, float] = {}
        strength = 0.0
        worth: list[float] = list(self.values)
        for value, keep, better in zip(self.settings.discards, now, then, strict=False):
            keeps[value] = keep
            for card in self.cards_of.get(value, ()):
                worth[card] *= keep
                strength += (better - keep) * value * (seat.hand[card] + share * view.left[card])
        strength = RIVALS_LOSS * strength + 0.3
        gives = self.gives[seat.disciple]
        for card in self.indexed.payers:
            worth[card] += strength * gives[card]
        if seat.treasures:
            self._add_treasures(seat, worth, keeps)
        average = sum(map(mul, worth, view.left)) / left
        return PlayerEstimate(worth, average, coming / CARDS_A_TURN, share, keeps, now[0], strength)

    def _add_treasures(self, seat: Seat, worth: list[float], keeps: dict[int, float]) -> None:
        """Raise the worth of the cards that the player's treasures reward or protect."""
        for key in seat.treasures:
            bonus = self.box.treasures[key].bonus
            if isinstance(bonus, effects.PerNumber):
                for card in self.cards_of.get(bonus.value, ()):
                    worth[card] += bonus.points * keeps.get(bonus.value, 1)
            skill = self.box.treasures[key].skill
            if isinstance(skill, effects.Protect):
                for card in self.cards_of.get(skill.value, ()):
                    if seat.hand[card] < skill.cards:
                        worth[card] = max(worth[card], skill.value)

    def strength(self, seat: Seat) -> float:
        total: float = sum(map(mul, self.gives[seat.disciple], seat.hand))
        for key in seat.treasures:
            skill = self.box.treasures[key].skill
            if type(skill) is effects.Strength:
                total += skill.bonus
            elif type(skill) is effects.SecondElement:
                total += self._second(seat)
        return total

    def _second(self, seat: Seat) -> float:
        held = self._elements(seat)
        held.pop(seat.disciple, 0)
        return max(held.values(), default=0) * (1 - 1 / self.settings.off_mana_per_strength)

    def _elements(self, seat: Seat) -> dict[str, int]:
        held: dict[str, int] = {}
        for card in self.indexed.payers:
            if count := seat.hand[card]:
                held[self.indexed.mana[card]] = held.get(self.indexed.mana[card], 0) + count
        return held

    def wanted(self, view: View, at: int, estimate: PlayerEstimate) -> list[float]:
        """Return each card's worth, raised for mana that a face-up treasure needs."""
        if not view.shown:
            return estimate.worth
        seat = view.seats[at]
        held = self._elements(seat)
        lures: dict[str, float] = {}
        for key in view.shown:
            cost = self.box.treasures[key].cost
            missing = []
            for element, count in cost.items():
                missing += [element] * (count - held.get(element, 0))
            if 0 < len(missing) < 3:
                profit = self.treasure(view, seat, key, estimate)
                profit -= sum(cost.values()) * estimate.strength * 0.6
                lure = profit * LURE * (2 if len(missing) == 1 else 0.7)
                for element in missing:
                    lures[element] = max(lures.get(element, 0), lure)
        return [w + lures.get(e, 0) for w, e in zip(estimate.worth, self.indexed.mana, strict=True)]

    def treasure(self, view: View, seat: Seat, key: str, estimate: PlayerEstimate) -> float:
        treasure = self.box.treasures[key]
        total = self.bonus(view, seat, treasure.bonus, estimate)
        for held in seat.treasures:
            bonus = self.box.treasures[held].bonus
            if type(bonus) is effects.PerTreasure:
                total += bonus.points
        skill = treasure.skill
        if type(skill) in PER_TURN:
            return total + PER_TURN[type(skill)] * estimate.average * estimate.turns
        match skill:
            case effects.Dig():
                total += skill.cards * estimate.average * estimate.turns
            case effects.Strength():
                total += skill.bonus * estimate.strength
            case effects.SecondElement():
                total += (self._second(seat) * 0.5 + 0.15 * estimate.turns) * estimate.strength
            case effects.Protect():
                saved = min(skill.cards, self._expected(view, seat, skill.value, estimate))
                total += saved * skill.value * (1 - 0.8 * estimate.keeps.get(skill.value, 1.25))
        return total

    def bonus(self, view: View, seat: Seat, bonus: Effect, estimate: PlayerEstimate) -> float:
        if type(bonus) is effects.Flat:
            return bonus.points
        if type(bonus) is effects.PerNumber:
            count = self._expected(view, seat, bonus.value, estimate)
            return bonus.points * count * estimate.keeps.get(bonus.value, 1)
        if type(bonus) is effects.PerDifferent:
            return bonus.points * sum(
                estimate.keeps.get(value, 1)
                * (1 if seat.hand[cards[0]] else min(0.3 + 0.12 * estimate.turns, 0.9))
                for value, cards in self.cards_of.items()
                if value
            )
        if type(bonus) is effects.PerElement:
            held = len(self._elements(seat))
            if not self.settings.workers:  # paying for the treasure may use one up
                held -= 1
            return bonus.points * min(held + 0.5 * estimate.turns, len(self.box.elements) - 0.7)
        if type(bonus) is effects.PerTreasure:
            return bonus.points * (len(seat.treasures) + 1 + 0.25 * estimate.turns)
        if type(bonus) is effects.FirstPlace:
            return bonus.otherwise + (bonus.points - bonus.otherwise) * estimate.first
        return 0

    def _expected(self, view: View, seat: Seat, value: int, estimate: PlayerEstimate) -> float:
        cards = self.cards_of.get(value, ())
        return sum([seat.hand[card] + estimate.share * view.left[card] for card in cards])

    def worker(self, view: View, key: str, estimate: PlayerEstimate) -> float:
        """Estimate what one more worker on a master adds to the expected bonus from it."""
        counts = [seat.workers.count(key) for seat in view.seats]
        lead = counts.pop(view.current) - max(counts)
        tie = 0.5 if self.indexed.rulings["master-ties"] == "share" else -0.5
        later = len(counts) - view.current
        spread = sqrt(0.3 * estimate.turns + 0.05 * later + 0.03)
        lead_then = lead + tie - 0.15 * estimate.turns
        gain = chance((lead_then + 1) / spread) - chance(lead_then / spread)
        if lead == 0 and not any(counts):
            gain = max(gain, 1 / (1.5 + 0.5 * estimate.turns))
        seat = view.seats[view.current]
        return gain * self.bonus(view, seat, self.box.masters[key].bonus, estimate)


def _places(beaten: list[float]) -> list[float]:
    """Return the chances of coming first, at worst second, and so on.

    `beaten` holds the chance of each rival being stronger.
    """
    exactly = [1.0]
    for odds in beaten:
        carried = 0.0
        for place, before in enumerate(exactly):
            exactly[place] = before * (1 - odds) + carried
            carried = before * odds
        exactly.append(carried)
    for place in range(1, len(exactly)):
        exactly[place] += exactly[place - 1]
    return exactly
