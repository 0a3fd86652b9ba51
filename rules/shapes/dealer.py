"""Turn the cards that a tableau names into physical copies, giving out each copy once."""

from collections.abc import Sequence
from functools import lru_cache

from rules.formulas.columns import Columns
from rules.formulas.values import CardCopy, Spot


class Dealer:
    def __init__(self, columns: Columns) -> None:
        self.columns = columns
        self._last_copy: dict[str, int] = {}

    def card(self, key: str, spot: Spot | None = None) -> CardCopy:
        copy = self._last_copy.get(key, -1) + 1
        self._last_copy[key] = copy
        return self.columns.copy_of(self.columns.cards[key], copy, spot)

    def unnamed(self, spot: Spot | None = None) -> CardCopy:
        """Return a card that nobody has named. Each is a copy of its own."""
        copy = self._last_copy[""] = self._last_copy.get("", -1) + 1
        return self.columns.copy_of(self.columns.no_card, copy, spot)

    def pile(self, keys: Sequence[str]) -> tuple[CardCopy, ...]:
        # In most games every card is a first copy, and those can be given out all at once.
        firsts = dict.fromkeys(keys, 0)
        if len(firsts) == len(keys) and self._last_copy.keys().isdisjoint(keys):
            self._last_copy |= firsts
            return tuple(map(self.columns.first_copies.__getitem__, keys))
        return tuple([self.card(key) for key in keys])


def in_rows(hold: str, cards: Sequence[CardCopy], width: int) -> tuple[CardCopy, ...]:
    """Lay out cards that a bot has taken, row by row."""
    spots = (Spot(hold, at // width + 1, at % width + 1) for at in range(len(cards)))
    return tuple(map(_placed, cards, spots))


@lru_cache(maxsize=65536)
def _placed(card: CardCopy, spot: Spot) -> CardCopy:
    return card.altered(card.cells, spot)
