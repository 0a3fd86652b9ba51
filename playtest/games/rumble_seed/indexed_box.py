"""Index a box for fast play: cards become small numbers, and skills are summed into powers."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from components.model.effects import Effect
from rules.rumble_seed import effects
from rules.rumble_seed.box import Box, PileCard

Hand = tuple[int, ...]
"""The number held of each of `IndexedBox.kinds`."""
Payment = tuple[int, ...]
"""The cards discarded, in rising order."""


class Powers(NamedTuple):
    """What a player's skills allow on a turn, all together."""

    moves: int
    must_move: bool
    match: tuple[int, ...]
    """A number for each card, which it shares with exactly the cards that it matches."""
    extra: tuple[int, ...]
    """The number of extra cards taken from the chosen pile, for each size of match."""
    extra_on: tuple[int, ...]
    """The number of extra cards taken from the chosen pile, for each card that it may show."""
    discount: int
    any_payment: bool


class IndexedBox:
    def __init__(self, box: Box) -> None:
        self.box = box
        self.settings = box.settings
        self.kinds = tuple(sorted(box.supply))
        self.supply: Hand = tuple(box.supply[kind] for kind in self.kinds)
        self.rulings = dict(box.game.rulings)
        ones_pay = not box.settings.workers or self.rulings["ones"] == "both"
        self.mana = tuple(p.element if ones_pay or not p.value else "" for p in self.kinds)
        """The element that each card counts and pays as, if any."""
        self.payers = tuple(card for card, element in enumerate(self.mana) if element)
        self.powers = lru_cache(4096)(self._powers)
        self.payments = lru_cache(8192)(self._payments)

    def purse(self, hand: Hand) -> Payment:
        """Return the cards of a hand that can pay."""
        purse: Payment = ()
        for card in self.payers:
            if hand[card]:
                purse += (card,) * hand[card]
        return purse

    def prices(self, treasure: str, powers: Powers, purse: Payment) -> tuple[Payment, ...]:
        """Return every way to pay for a treasure."""
        cost = self.box.treasures[treasure].cost
        size = max(sum(cost.values()) - powers.discount, 0)
        if not powers.any_payment:
            purse = tuple([card for card in purse if self.mana[card] in cost])
        if len(purse) < size:
            return ()
        return self.payments(purse, size, None if powers.any_payment else treasure)

    def fees(self, master: str, purse: Payment) -> tuple[Payment, ...]:
        """Return every way to pay a master."""
        fee = self.box.masters[master].fee
        return self.payments(purse, fee, None) if fee else ((),)

    def _payments(self, purse: Payment, size: int, treasure: str | None) -> tuple[Payment, ...]:
        ways = _choices(purse, size)
        if treasure is None:
            return tuple(ways)
        cost = self.box.treasures[treasure].cost
        return tuple(way for way in ways if self._is_within(way, cost))

    def _is_within(self, payment: Payment, cost: dict[str, int]) -> bool:
        elements = [self.mana[card] for card in payment]
        return all(elements.count(element) <= count for element, count in cost.items())

    def _powers(self, treasures: tuple[str, ...], master: str | None = None) -> Powers:
        skills = [self.box.treasures[key].skill for key in treasures]
        if master is not None:
            skills.append(self.box.masters[master].effect)
        dig = sum(skill.cards for skill in skills if isinstance(skill, effects.Dig))
        # A match of one card always takes one more.
        deep = [1, *(skill.matched for skill in skills if isinstance(skill, effects.DeepTake))]
        mana_dig = sum(isinstance(skill, effects.ManaDig) for skill in skills)
        return Powers(
            moves=1 + sum(isinstance(skill, effects.ExtraMove) for skill in skills),
            must_move=not any(isinstance(skill, effects.SkipMove) for skill in skills),
            match=_matches(self.kinds, skills),
            extra=tuple(dig + deep.count(size) for size in range(self.settings.piles + 1)),
            extra_on=tuple(0 if kind.value else mana_dig for kind in self.kinds),
            discount=sum(skill.mana for skill in skills if isinstance(skill, effects.Discount)),
            any_payment=any(isinstance(skill, effects.AnyPayment) for skill in skills),
        )


@lru_cache(16)
def indexed_box_of(box: Box) -> IndexedBox:
    return IndexedBox(box)


def _choices(cards: Payment, size: int) -> Iterator[Payment]:
    """Yield each different way to pick `size` of the sorted `cards`."""
    if not size:
        yield ()
        return
    for at, card in enumerate(cards[: max(len(cards) - size + 1, 0)]):
        if not at or card != cards[at - 1]:
            yield from ((card, *rest) for rest in _choices(cards[at + 1 :], size - 1))


def _matches(kinds: tuple[PileCard, ...], skills: Iterable[Effect]) -> tuple[int, ...]:
    """Number the cards so that those that match share a number.

    Matching is transitive: if 2s match 3s and 3s match 5s, 2s match 5s.
    """
    group = {kind.value: kind.value for kind in kinds}
    all_mana = False
    for skill in skills:
        all_mana |= isinstance(skill, effects.MatchMana)
        if isinstance(skill, effects.MatchNumbers):
            old, new = (group.setdefault(value, value) for value in skill.values)
            group = {value: new if key == old else key for value, key in group.items()}
    return tuple(
        group[kind.value] if kind.value or all_mana else -1 - card
        for card, kind in enumerate(kinds)
    )
