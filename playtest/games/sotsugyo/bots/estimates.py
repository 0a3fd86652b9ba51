"""Estimate quickly what a bot's cards will be worth, in SKP. No game result comes from here."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from checker.games.sotsugyo.settlement import figures
from checker.games.sotsugyo.tableau import Player
from playtest.games.sotsugyo.actions import Numbers
from rules.sotsugyo import effects
from rules.sotsugyo.box import Box, Break, Study

_SIDEWAYS = 0.3
"""What a sideways card adds for each year to come, by raising later totals."""
_MARKER = 0.3
_KEPT = 0.13
"""The worth of each point of study carried into the next year."""


class Terms(NamedTuple):
    """The numbers that settle one colour for one player, given the breaks in force."""

    hearts: Mapping[int, int]
    cutoffs: tuple[int, int]
    """The cutoff without a marker, and with one."""
    per_number: tuple[tuple[int, int], ...] = ()
    sideways: int = 0
    many: tuple[tuple[int, int], ...] = ()
    pair: int = 0
    high: tuple[int, ...] = ()
    keep: int = 1
    edge: int = 0
    variety: tuple[tuple[int, int], ...] = ()


class TermsCache:
    """Cache each player's `Terms` by colour, keyed by subject and the breaks that affect them."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self._breaks = {item.card.id: item for item in (*box.rules.values(), *box.skills.values())}
        self._bearing = {
            key for key, item in self._breaks.items() if type(item.effect) in effects.ON_FIGURES
        }
        self.hearts: dict[str, dict[int, int]] = {color: {} for color in box.colors}
        for card, skp in box.skp.items():
            if card.color in box.colors:
                self.hearts[card.color][card.value] = skp
        self.dislike = {card: -card_worth(box, card) for card in box.skp}
        self._terms = lru_cache(maxsize=4096)(self._work_out)
        self._cutoffs = lru_cache(maxsize=1024)(self._find_cutoffs)

    def of(self, subject: str, breaks: tuple[Break, ...]) -> dict[str, Terms]:
        return self._terms(
            subject, tuple([b.card.id for b in breaks if b.card.id in self._bearing])
        )

    def _work_out(self, subject: str, keys: tuple[str, ...]) -> dict[str, Terms]:
        breaks = [self._breaks[key] for key in keys]
        terms = Terms({}, (0, 0))
        for effect in (item.effect for item in breaks):
            if type(effect) is effects.NumberBonus:
                terms = terms._replace(per_number=(*terms.per_number, (effect.value, effect.bonus)))
            elif type(effect) is effects.ScoredBonus:
                terms = terms._replace(sideways=terms.sideways + effect.bonus)
            elif type(effect) is effects.ManyCards:
                terms = terms._replace(many=(*terms.many, (effect.cards, effect.bonus)))
            elif type(effect) is effects.PairBonus:
                terms = terms._replace(pair=terms.pair + effect.bonus)
            elif type(effect) is effects.HighTotal:
                terms = terms._replace(high=(*terms.high, effect.total))
            elif type(effect) is effects.KeepUpright:
                terms = terms._replace(keep=terms.keep + effect.cards)
            elif type(effect) is effects.MeritEdge:
                terms = terms._replace(edge=terms.edge + effect.bonus)
            elif type(effect) is effects.Variety:
                terms = terms._replace(variety=(*terms.variety, (effect.colors, effect.bonus)))
        shifts = tuple(
            [key for key in keys if type(self._breaks[key].effect) in effects.ON_CUTOFFS]
        )
        cutoffs = self._cutoffs(subject, shifts)
        return {
            color: Terms(self.hearts[color], cutoffs[color], *terms[2:])
            for color in self.box.colors
        }

    def _find_cutoffs(self, subject: str, keys: tuple[str, ...]) -> dict[str, tuple[int, int]]:
        box = self.box
        shifts = [self._breaks[key] for key in keys]
        bare = Player("", subject)
        marked = Player("", subject, markers=box.colors)
        return {
            color: (
                figures(box, bare, color, shifts).cutoff,
                figures(box, marked, color, shifts).cutoff,
            )
            for color in box.colors
        }


ColorContext = tuple[Terms, int, float, int, int, int]
"""Everything besides the cards that decides a colour's worth.

In order: the terms, the head start from sideways cards, the best rival's total, the rivals' turns
left, the player's turns left, and the years left.
"""


def worth(context: ColorContext, cards: Numbers, marker: bool) -> float:
    """Estimate the worth of one colour's upright cards.

    This is the bots' innermost loop, so it uses comparisons in place of some `min` and `max` calls.
    """
    terms, head_start, to_beat, doubt, turns, years = context
    later = _MARKER * years if marker else 0
    if not cards:
        return later
    hearts, cutoffs, per_number, _, many, pair, high, keep, edge, _ = terms
    total = sum(cards) + head_start
    if per_number or many or pair:
        total += _bonuses(terms, cards)
    future = _SIDEWAYS * years

    # Short of the cutoff, there are the cards to keep, and a chance of getting there in time.
    short = cutoffs[marker] - total
    if short > 0:
        kept = 0.0
        if years:
            kept = _KEPT * (max(cards) if keep == 1 else sum(sorted(cards)[-keep:]))
        chance = 0.42 + 0.14 * turns - 0.085 * short
        if not turns or chance <= 0:
            return later + kept
        return later + chance * (0.4 * hearts[min(cards)] + future + 2.2) + (1 - chance) * kept

    # Past it, the best cards are scored, and the next best too if the player has the merit.
    prizes = [hearts[value] for value in cards]
    prizes.sort()
    count = 1
    for least in high:
        if total >= least:
            count += 1
    if len(prizes) <= count:
        return later + sum(prizes) + future * len(prizes)
    merit = _merit_chance(total + edge - to_beat, doubt, turns)
    return later + sum(prizes[-count:]) + future * count + merit * (prizes[-count - 1] + future)


def _bonuses(terms: Terms, cards: Numbers) -> int:
    total = 0
    for value, bonus in terms.per_number:
        total += bonus * cards.count(value)
    for count, bonus in terms.many:
        if len(cards) >= count:
            total += bonus
    if terms.pair and len(set(cards)) < len(cards):
        total += terms.pair
    return total


def _merit_chance(lead: float, doubt: int, turns: int) -> float:
    if not (doubt or turns):  # nobody plays again this year
        return 1 if lead > 0 else 0
    chance = 0.5 + (lead - 0.5 * doubt + turns) / (3 + doubt)
    if chance < 0:
        return 0
    return 1 if chance > 1 else chance


def events_worth(held: int, needed: int, skill: float, turns: int) -> float:
    """Estimate the worth of `held` events, when `needed` make a break that is worth `skill`."""
    if held >= needed:
        return skill
    return skill * held / needed * (0, 0.5, 0.7)[min(turns, 2)]


def card_worth(box: Box, card: Study) -> float:
    """Estimate roughly the worth of a card in the hand."""
    return card.value + 0.5 * box.skp[card] if card.color in box.colors else 4.5
