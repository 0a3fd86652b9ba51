"""A bot's quick guess at what its cards will be worth, in SKP. No result comes from here."""

from functools import lru_cache
from typing import NamedTuple

from checker.sotsugyo.settlement import figures
from checker.sotsugyo.tableau import Player
from components.rulesets.sotsugyo import effects
from components.rulesets.sotsugyo.box import Box, Break, Study
from playtest.sotsugyo.pieces import Numbers

_SIDEWAYS = 0.3
"""What a sideways card adds for each year to come, by raising later totals."""
_MARKER = 0.3
_KEPT = 0.13
"""For each point of study carried into the next year."""


class Terms(NamedTuple):
    """One player's terms in one colour, from the breaks in force."""

    hearts: tuple[tuple[int, int], ...]
    cutoffs: tuple[int, int]
    """Without and with a marker."""
    per_number: tuple[tuple[int, int], ...] = ()
    per_sideways: int = 1
    many: tuple[tuple[int, int], ...] = ()
    pair: int = 0
    high: tuple[int, ...] = ()
    keep: int = 1
    edge: int = 0
    variety: tuple[tuple[int, int], ...] = ()


_DURING_THE_YEAR = (
    *(effects.HandLimit, effects.KeepHand, effects.LongerSchedule, effects.ExtraReschedule),
    *(effects.FreeReschedule, effects.ExtraGuidance, effects.GroupHighest, effects.PrivateExtra),
    *(effects.ShortLesson, effects.EventDraw, effects.EventStudy, effects.MeritReversed),
)


class Tariffs:
    """Each player's terms by colour, remembered for the breaks that bear on them."""

    def __init__(self, box: Box) -> None:
        self.box = box
        self._breaks = {item.card.id: item for item in (*box.rules.values(), *box.skills.values())}
        self._bearing = {
            key for key, item in self._breaks.items() if type(item.effect) not in _DURING_THE_YEAR
        }
        self._hearts = {
            c: tuple((s.value, n) for s, n in box.skp.items() if s.color == c) for c in box.colors
        }
        self._terms = lru_cache(maxsize=4096)(self._work_out)

    def of(self, subject: str, breaks: tuple[Break, ...]) -> dict[str, Terms]:
        return self._terms(
            subject, tuple([b.card.id for b in breaks if b.card.id in self._bearing])
        )

    def _work_out(self, subject: str, keys: tuple[str, ...]) -> dict[str, Terms]:
        breaks = [self._breaks[key] for key in keys]
        terms = Terms((), (0, 0))
        for effect in (item.effect for item in breaks):
            if type(effect) is effects.NumberBonus:
                terms = terms._replace(per_number=(*terms.per_number, (effect.value, effect.bonus)))
            elif type(effect) is effects.ScoredBonus:
                terms = terms._replace(per_sideways=terms.per_sideways + effect.bonus)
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
        shifts = [item for item in breaks if "cutoff" in getattr(item.effect, "kind", "")]
        bare, marked = Player("", subject), Player("", subject, markers=self.box.colors)
        found = {}
        for color in self.box.colors:
            cutoffs = (self.box.settings.cutoff, self.box.settings.marker_cutoff)
            if shifts:
                cutoffs = (
                    figures(self.box, bare, color, shifts).cutoff,
                    figures(self.box, marked, color, shifts).cutoff,
                )
            found[color] = Terms(self._hearts[color], cutoffs, *terms[2:])
        return found


def worth(
    terms: Terms,
    cards: Numbers,
    head_start: int,
    marker: bool,
    to_beat: float,
    doubt: int,
    turns: int,
    years: int,
) -> float:
    """Of one colour. `to_beat` is the best rival's total, and `doubt` how many turns rivals have left."""
    later = _MARKER * years * marker
    if not cards:
        return later
    total = sum(cards) + head_start
    for value, bonus in terms.per_number:
        total += bonus * cards.count(value)
    for count, bonus in terms.many:
        total += bonus * (len(cards) >= count)
    if terms.pair and len(set(cards)) < len(cards):
        total += terms.pair
    prizes = _prizes(terms.hearts, cards, years * terms.per_sideways)
    short = terms.cutoffs[marker] - total
    if short > 0:
        kept = _KEPT * sum(cards[-terms.keep :]) if years else 0
        chance = max(0.42 + 0.14 * turns - 0.085 * short, 0.02) if turns else 0
        return later + chance * (max(prizes[0], 1.8) + 1) + (1 - chance) * kept
    count = 1 + sum([total >= least for least in terms.high]) if terms.high else 1
    lead = total + terms.edge - to_beat
    merit = (
        min(max(0.5 + (lead - 0.5 * doubt + turns) / (3 + doubt), 0), 1)
        if doubt or turns
        else lead > 0
    )
    return later + sum(prizes[:count]) + merit * sum(prizes[count : count + 1])


@lru_cache(maxsize=4096)
def _prizes(hearts: tuple[tuple[int, int], ...], cards: Numbers, future: int) -> list[float]:
    skp = dict(hearts)
    return sorted((skp[value] + _SIDEWAYS * future for value in cards), reverse=True)


def events_worth(held: int, needed: int, skill: float, turns: int) -> float:
    """Of so many events in the results, when `needed` make a break whose skill is worth `skill`."""
    if held >= needed:
        return skill
    return skill * held / needed * (0, 0.5, 0.7)[min(turns, 2)]


def card_worth(box: Box, card: Study) -> float:
    """Of a card in the hand, roughly."""
    return card.value + 0.5 * box.skp[card] if card.color in box.colors else 4.5
