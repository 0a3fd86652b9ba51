"""The bots' quick guesses at what cards, treasures and workers will be worth, in VP.

They steer choices only. Every result comes from the checker.
"""

from math import exp, log1p, sqrt
from operator import mul
from typing import NamedTuple

from components.model.effects import Effect
from components.rulesets.rumble_seed import effects
from playtest.games.rumble_seed.indexed_box import IndexedBox
from playtest.games.rumble_seed.view import Seat, View

CARDS_A_TURN = 2.6
LEFT_IN_A_PILE = 3.0
"""In each pile that outlasts the game."""
RIVALS_LOSS = 1.4
"""Strength that keeps one's own cards also costs the others theirs."""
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
    """One player's prospects."""

    worth: list[float]
    """Of one more of each card."""
    average: float
    """Of a card that lies unseen."""
    turns: float
    """That the player will still begin."""
    share: float
    """Of the cards in the piles, the part that the player will get."""
    keeps: dict[int, float]
    """The chance of keeping each number that the ranking can cost."""
    first: float
    strength: float
    """What a point of strength is worth."""


def chance(lead: float) -> float:
    return 1 / (1 + exp(-1.7 * lead)) if lead > -30 else 0.0


class Estimator:
    def __init__(self, kit: IndexedBox) -> None:
        self.kit, self.box, self.settings = kit, kit.box, kit.settings
        self.values = [piece.value for piece in kit.pieces]
        self.cards_of = {
            value: [card for card, v in enumerate(self.values) if v == value]
            for value in self.values
        }
        settings = kit.settings
        own, other = 1.0, 1 / settings.off_mana_per_strength
        if settings.workers:
            own, other = settings.favoured_shelter, settings.shelter
        self.gives = {
            disciple: [
                (own if element == disciple else other if element else 0)
                - bool(settings.workers and value)
                for element, value in zip(kit.mana, self.values, strict=True)
            ]
            for disciple in kit.box.disciples
        }
        """For each disciple, the strength that each card gives; in the grotto, the spare shelter."""

    def outlook(self, view: View, at: int) -> PlayerEstimate:
        return self._sheltered(view, at) if self.settings.workers else self._ranked(view, at)

    def _sheltered(self, view: View, at: int) -> PlayerEstimate:
        seat, left = view.seats[at], sum(view.left) or 1
        turns = max(self.settings.workers - view.turns // len(view.seats) - 1, 0)
        share = min(turns * CARDS_A_TURN / left, 1 / len(view.seats))
        gives = self.gives[seat.disciple]
        # A player after VP takes fewer seeds than the piles offer.
        coming = share * sum(map(mul, gives, view.left)) * 0.5 - 0.6 * turns - 1
        spare = sum(map(mul, gives, seat.hand)) + coming
        spread, beast = 0.6 + 0.8 * sqrt(turns), 0.8 * max(self.values)
        loss = {
            more: beast * spread * log1p(exp(min(-(spare + more) / spread, 200)))
            for more in {0, *gives}
        }
        worth = [v + loss[0] - loss[more] for v, more in zip(self.values, gives, strict=True)]
        return PlayerEstimate(worth, sum(map(mul, worth, view.left)) / left, turns, share, {}, 0, 0)

    def _ranked(self, view: View, at: int) -> PlayerEstimate:
        seat, players, left = view.seats[at], len(view.seats), sum(view.left) or 1
        staying = LEFT_IN_A_PILE * max(self.settings.piles - players, 0)
        coming = max(left - staying - CARDS_A_TURN, 0) / players
        share, spread = coming / left, sqrt(0.3 * coming + 0.15)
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
        for card in self.kit.payers:
            worth[card] += strength * gives[card]
        for key in seat.treasures:
            treasure = self.box.treasures[key]
            if isinstance(bonus := treasure.bonus, effects.PerNumber):
                for card in self.cards_of.get(bonus.value, ()):
                    worth[card] += bonus.points * keeps.get(bonus.value, 1)
            if isinstance(skill := treasure.skill, effects.Protect):
                for card in self.cards_of.get(skill.value, ()):
                    if seat.hand[card] < skill.cards:
                        worth[card] = max(worth[card], skill.value)
        average = sum(map(mul, worth, view.left)) / left
        return PlayerEstimate(worth, average, coming / CARDS_A_TURN, share, keeps, now[0], strength)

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
        for card in self.kit.payers:
            if count := seat.hand[card]:
                held[self.kit.mana[card]] = held.get(self.kit.mana[card], 0) + count
        return held

    def wanted(self, view: View, at: int, outlook: PlayerEstimate) -> list[float]:
        """Each card's worth, with something added for mana that a face-up treasure needs."""
        if not view.shown:
            return outlook.worth
        seat = view.seats[at]
        held = self._elements(seat)
        lures: dict[str, float] = {}
        for key in view.shown:
            cost = self.box.treasures[key].cost
            missing = [e for e, count in cost.items() for _ in range(count - held.get(e, 0))]
            if 0 < len(missing) < 3:
                profit = self.treasure(view, seat, key, outlook)
                profit -= sum(cost.values()) * outlook.strength * 0.6
                lure = profit * LURE * (2 if len(missing) == 1 else 0.7)
                for element in missing:
                    lures[element] = max(lures.get(element, 0), lure)
        return [w + lures.get(e, 0) for w, e in zip(outlook.worth, self.kit.mana, strict=True)]

    def treasure(self, view: View, seat: Seat, key: str, outlook: PlayerEstimate) -> float:
        treasure = self.box.treasures[key]
        total = self.bonus(view, seat, treasure.bonus, outlook)
        for held in seat.treasures:
            if type(bonus := self.box.treasures[held].bonus) is effects.PerTreasure:
                total += bonus.points
        skill = treasure.skill
        if type(skill) in PER_TURN:
            return total + PER_TURN[type(skill)] * outlook.average * outlook.turns
        match skill:
            case effects.Dig():
                total += skill.cards * outlook.average * outlook.turns
            case effects.Strength():
                total += skill.bonus * outlook.strength
            case effects.SecondElement():
                total += (self._second(seat) * 0.5 + 0.15 * outlook.turns) * outlook.strength
            case effects.Protect():
                saved = min(skill.cards, self._expected(view, seat, skill.value, outlook))
                total += saved * skill.value * (1 - 0.8 * outlook.keeps.get(skill.value, 1.25))
        return total

    def bonus(self, view: View, seat: Seat, bonus: Effect, outlook: PlayerEstimate) -> float:
        if type(bonus) is effects.Flat:
            return bonus.points
        if type(bonus) is effects.PerNumber:
            count = self._expected(view, seat, bonus.value, outlook)
            return bonus.points * count * outlook.keeps.get(bonus.value, 1)
        if type(bonus) is effects.PerDifferent:
            return bonus.points * sum(
                outlook.keeps.get(value, 1)
                * (1 if seat.hand[cards[0]] else min(0.3 + 0.12 * outlook.turns, 0.9))
                for value, cards in self.cards_of.items()
                if value
            )
        if type(bonus) is effects.PerElement:
            held = len(self._elements(seat)) - (not self.settings.workers)
            return bonus.points * min(held + 0.5 * outlook.turns, len(self.box.elements) - 0.7)
        if type(bonus) is effects.PerTreasure:
            return bonus.points * (len(seat.treasures) + 1 + 0.25 * outlook.turns)
        if type(bonus) is effects.FirstPlace:
            return bonus.otherwise + (bonus.points - bonus.otherwise) * outlook.first
        return 0

    def _expected(self, view: View, seat: Seat, value: int, outlook: PlayerEstimate) -> float:
        cards = self.cards_of.get(value, ())
        return sum([seat.hand[card] + outlook.share * view.left[card] for card in cards])

    def worker(self, view: View, key: str, outlook: PlayerEstimate) -> float:
        """What one more worker on a master adds to the hope of its bonus."""
        counts = [seat.workers.count(key) for seat in view.seats]
        lead = counts.pop(view.current) - max(counts)
        tie = 0.5 if self.kit.rulings["master-ties"] == "share" else -0.5
        later = len(counts) - view.current
        spread = sqrt(0.3 * outlook.turns + 0.05 * later + 0.03)
        lead_then = lead + tie - 0.15 * outlook.turns
        gain = chance((lead_then + 1) / spread) - chance(lead_then / spread)
        if lead == 0 and not any(counts):
            gain = max(gain, 1 / (1.5 + 0.5 * outlook.turns))
        seat = view.seats[view.current]
        return gain * self.bonus(view, seat, self.box.masters[key].bonus, outlook)


def _places(beaten: list[float]) -> list[float]:
    """From the chance of each rival being stronger, those of being first, at worst second, …"""
    exactly = [1.0]
    for odds in beaten:
        carried = 0.0
        for place, before in enumerate(exactly):
            exactly[place], carried = before * (1 - odds) + carried, before * odds
        exactly.append(carried)
    for place in range(1, len(exactly)):
        exactly[place] += exactly[place - 1]
    return exactly
