"""Track where every card of a game of Rumble Seed lies, and how far the turn has come."""

from collections.abc import Sequence
from itertools import chain
from random import Random

from playtest.games.rumble_seed.actions import Action
from playtest.games.rumble_seed.indexed_box import indexed_box_of
from playtest.games.rumble_seed.piles import deal_cards
from playtest.games.rumble_seed.view import Seat, Step, changed
from rules.rumble_seed.box import Box


class Position:
    def __init__(self, box: Box, players: int, rng: Random) -> None:
        self.indexed = indexed = indexed_box_of(box)
        disciples = rng.sample(list(box.disciples), players)
        self.piles, self.handed = deal_cards(indexed, disciples, rng)
        self.unseen = list(map(len, self.piles))
        """How many cards of each pile lie below the lowest that a move has covered."""
        nothing = (0,) * len(indexed.kinds)
        self.seats = [
            Seat(disciple, changed(nothing, cards, 1))
            for disciple, cards in zip(disciples, self.handed, strict=True)
        ]
        self.left = changed(indexed.supply, list(chain.from_iterable(self.handed)), -1)
        self.deck = [] if box.settings.workers else list(box.treasures)
        rng.shuffle(self.deck)
        self.shown = tuple(self.deck[: box.settings.treasures_shown])
        del self.deck[: len(self.shown)]
        self.discards: list[int] = []
        self.turns = self.current = self.moved = self.passes = 0
        self.over = False
        self.step: Step = "piles"
        self.offers: Sequence[Action] = ()
        self.powers = indexed.powers(())
