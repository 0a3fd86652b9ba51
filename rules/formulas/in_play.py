"""The cards or values that a game has for a number of players, since a deck can have `min_players`."""

from collections.abc import Iterable
from functools import cache

from components.model.game import Card, PlainGame
from rules.formulas.values import Seat, Value

PLAYERS = "players"
"""Among what a formula reads, the number of players."""


class InPlay:
    def __init__(self, game: PlainGame, values: Iterable[tuple[Card, Value]]) -> None:
        """Each value comes with a card that has it. A map's word is a card of no deck."""
        needed = {"": 0} | {deck.id: deck.entry.min_players for deck in game.decks}
        self._least: dict[Value, int] = {}
        for card, value in values:
            self._least[value] = min(needed[card.deck], self._least.get(value, needed[card.deck]))
        self.every = tuple(self._least)
        self.reads = frozenset[int | str]([PLAYERS] if any(self._least.values()) else [])
        self._with = cache(lambda n: tuple(v for v in self.every if self._least[v] <= n))

    def at(self, seat: Seat) -> tuple[Value, ...]:
        return self._with(seat.players) if self.reads and seat.players else self.every
