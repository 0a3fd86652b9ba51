"""A game of Rumble Seed in progress: the steps of a turn, and the end."""

from collections.abc import Hashable, Iterator, Sequence
from random import Random

from playtest.engine import Log, Played
from playtest.games.rumble_seed.actions import (
    Action,
    Craft,
    Decline,
    Move,
    Place,
    Take,
    pile_actions,
)
from playtest.games.rumble_seed.indexed_box import Payment
from playtest.games.rumble_seed.legality import check
from playtest.games.rumble_seed.piles import ends, take, tops_of
from playtest.games.rumble_seed.position import Position
from playtest.games.rumble_seed.result import result_of
from playtest.games.rumble_seed.transcript import TranscriptWriter
from playtest.games.rumble_seed.view import Seat, View, changed
from rules.rumble_seed.box import Box


class GameState(Position):
    def __init__(self, box: Box, players: int, rng: Random, log: Log | None = None) -> None:
        super().__init__(box, players, rng)
        self.writer = TranscriptWriter(self.indexed, log) if log else None
        if self.writer:
            self.writer.set_up(self.seats, self.handed, self.shown)
        self.begin_turn()

    def legal_actions(self) -> Sequence[Action]:
        if self.step != "piles":
            return self.offers
        live = tuple([at for at, pile in enumerate(self.piles) if pile])
        may_take = self.moved > 0 or not self.powers.must_move or len(live) < 2
        return pile_actions(live, self.moved < self.powers.moves, may_take)

    def view(self) -> View:
        return View(
            self.current,
            self.step,
            self.turns,
            self.moved,
            self.powers,
            tops_of(self.piles),
            tuple(map(len, self.piles)),
            tuple([tuple(pile[n:-1]) for pile, n in zip(self.piles, self.unseen, strict=False)]),
            self.left,
            tuple(self.seats),
            self.shown,
        )

    def apply(self, action: Action) -> None:
        check(self, action)
        if isinstance(action, Move):
            self._move(action)
        elif isinstance(action, Take):
            self._take(action.pile)
        elif isinstance(action, Place):
            self._place(action)
        else:
            if isinstance(action, Craft):
                self._craft(action)
            self._end_turn()

    def cards(self) -> Iterator[Hashable]:
        box = self.indexed.box
        kinds = self.indexed.kinds
        for pile in (*self.piles, self.discards):
            yield from (box.card_ids[kinds[card]] for card in pile)
        for seat in self.seats:
            for kind, count in zip(kinds, seat.hand, strict=True):
                yield from [box.card_ids[kind]] * count
            yield from seat.treasures
        yield from (*self.shown, *self.deck, *box.masters)

    def result(self) -> Played:
        return result_of(self.indexed, self.seats, self.turns, sum(self.left), self.passes)

    def begin_turn(self) -> None:
        """Start a turn. In the grotto a worker comes first, if the player can pay any master."""
        indexed = self.indexed
        seat = self.seats[self.current]
        self.moved = 0
        self.powers = indexed.powers(seat.treasures)
        if self.writer:
            self.writer.turn(self.turns, self.current, self.piles)
        if indexed.box.masters:
            purse = indexed.purse(seat.hand)
            places = []
            for master in indexed.box.masters:
                for paid in indexed.fees(master, purse):
                    places.append(Place(master, paid))
            self.offers = places
            if places:
                self.step = "place"
                return
        self._go_to_piles()

    def _go_to_piles(self) -> None:
        self.step = "piles"
        if not any(self.piles):
            self.passes += 1
            if self.writer:
                self.writer.passes(self.current)
            self._end_turn()

    def _place(self, action: Place) -> None:
        seat = self._pay(action.paid)
        self.seats[self.current] = seat._replace(workers=(*seat.workers, action.master))
        self.powers = self.indexed.powers(seat.treasures, action.master)
        if self.writer:
            self.writer.place(self.current, action)
        self._go_to_piles()

    def _move(self, action: Move) -> None:
        target = self.piles[action.target]
        self.unseen[action.target] = min(self.unseen[action.target], len(target) - 1)
        target.append(self.piles[action.source].pop())
        self.moved += 1
        if self.writer:
            self.writer.move(self.current, action, self.piles)
        if action.then_take:
            self._take(action.target)

    def _take(self, pile: int) -> None:
        indexed = self.indexed
        seat = self.seats[self.current]
        taken = take(self.piles, pile, self.powers)
        hand = changed(seat.hand, taken, 1)
        self.seats[self.current] = Seat(seat.disciple, hand, seat.treasures, seat.workers)
        self.left = changed(self.left, taken, -1)
        if self.writer:
            self.writer.take(self.current, pile, taken)
        if self.shown:
            purse = indexed.purse(hand)
            crafts = []
            for treasure in self.shown:
                for paid in indexed.prices(treasure, self.powers, purse):
                    crafts.append(Craft(treasure, paid))
            if crafts:
                self.step = "craft"
                self.offers = [Decline(), *crafts]
                return
        self._end_turn()

    def _craft(self, action: Craft) -> None:
        seat = self._pay(action.paid)
        treasures = tuple(sorted((*seat.treasures, action.treasure)))
        self.seats[self.current] = seat._replace(treasures=treasures)
        new = [self.deck.pop()] if self.deck else []
        self.shown = (*(key for key in self.shown if key != action.treasure), *new)
        if self.writer:
            self.writer.craft(self.current, action, new)

    def _pay(self, paid: Payment) -> Seat:
        seat = self.seats[self.current]
        self.discards += paid
        return seat._replace(hand=changed(seat.hand, paid, -1)) if paid else seat

    def _end_turn(self) -> None:
        self.turns += 1
        if ends(self.indexed, len(self.seats), self.turns, self.piles.count([])):
            self.over = True
            self.step = "over"
            self.offers = ()
            if self.writer:
                self.writer.end(self.result(), sum(self.left))
        else:
            self.current = self.turns % len(self.seats)
            self.begin_turn()
