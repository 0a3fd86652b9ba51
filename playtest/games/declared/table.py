"""What lies on the table during a game: each player's holds, and the cards that nobody has."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from hashlib import blake2b
from random import Random
from typing import Any

from checker.games.declared.tableau import Player, Tableau
from components.messages import tr
from components.problems import InputError, Problem
from playtest.games.declared.phases import Phase, place_of
from rules.declared.compiled import Box
from rules.declared.entries import Held, as_word
from rules.formulas.values import BLANK, CardCopy, Spot, Value
from rules.holds import Hold, Item

Things = tuple[Any, ...]
"""What a hold has: its cards as they were taken, or else one number or one `Item`."""


def name_of(seat: int) -> str:
    return f"P{seat + 1}"


def as_value(held: Held, things: Things) -> Value:
    """Return a hold as formulas see it. A grid is filled row by row."""
    hold = held.hold
    if hold.ordered:
        width = hold.columns if hold.shape == "grid" else len(things)
        spots = (Spot(hold.key, n // width + 1, n % width + 1) for n in range(len(things)))
        return tuple(map(_placed, things, spots))
    if hold.shape == "list":
        return things
    if hold.shape == "one":
        return BLANK if not things else things[0] if held.decks else as_word(things[0])
    return any(things) if hold.shape == "yes-no" else sum(things)


@lru_cache(maxsize=65536)
def _placed(card: CardCopy, spot: Spot) -> CardCopy:
    return CardCopy(card.card, card.name, card.cells, spot, card.find)


def _as_data(hold: Hold, things: Things) -> object:
    if hold.shape in ("number", "yes-no"):
        return any(things) if hold.shape == "yes-no" else sum(things)
    keys = [thing.key if type(thing) is Item else thing.card.id for thing in things]
    if hold.shape == "grid":
        return [keys[start : start + hold.columns] for start in range(0, len(keys), hold.columns)]
    return keys if hold.shape == "list" else keys[0] if keys else ""


class PlayArea:
    def __init__(self, box: Box, players: int) -> None:
        self.box = box
        self.things: list[list[Things]] = [[()] * len(box.held) for _ in range(players)]
        self._empty = [as_value(held, ()) for held in box.held]
        self.values = [self._empty.copy() for _ in range(players)]
        """The same as `things`, as formulas see it."""
        self._round = 0
        """The last round that has begun."""

    def put(self, seat: int, phase: Phase, things: Things) -> None:
        self._round = max(self._round, phase.held.round)
        value = as_value(phase.held, things)
        for own in range(len(self.things)) if phase.held.hold.shared else (seat,):
            self.things[own][phase.hold], self.values[own][phase.hold] = things, value

    def seen_by(self, seat: int, hidden: Iterable[int]) -> list[list[Value]]:
        values = [own.copy() for own in self.values]
        for hold in hidden:
            for own in (*values[:seat], *values[seat + 1 :]):
                own[hold] = self._empty[hold]
        return values

    def tableau(self) -> Tableau:
        def data(own: list[Things], shared: bool) -> dict[str, object]:
            pairs = zip((held.hold for held in self.box.held), own, strict=True)
            begun = ((hold, things) for hold, things in pairs if hold.round <= self._round)
            return {h.key: _as_data(h, things) for h, things in begun if h.shared == shared}

        players = [Player(name_of(seat), data(own, False)) for seat, own in enumerate(self.things)]
        return Tableau(tuple(players), data(self.things[0], True), self.box.game.rulings)


class Stock:
    """The face-down cards and the discards of one supply. The top of each is its end."""

    def __init__(self, box: Box, pieces: Iterable[CardCopy], rng: Random) -> None:
        self._box, self._rng, salt = box, rng, rng.randbytes(8)
        copies: dict[str, int] = {}

        def chance(card: CardCopy) -> bytes:
            """Each card's own, so that the others keep their order when a draft adds one."""
            copies[card.card.id] = copy = copies.get(card.card.id, 0) + 1
            name = f"{card.card.id} {copy}".encode(errors="replace")
            return blake2b(salt + name, digest_size=8).digest()

        self.cards = sorted(pieces, key=chance)
        self.discards: list[CardCopy] = []

    def __iter__(self) -> Iterator[CardCopy]:
        return iter((*self.cards, *self.discards))

    def draw(self, phase: Phase, count: int, least: int | None = None) -> list[CardCopy]:
        """Draw cards for a hold, shuffling the discards in if they are needed."""
        drawn = self._take(phase, count)
        if len(drawn) < count:
            self.shuffle_in([card for card in self.discards if card.card.deck in phase.held.decks])
            self.discards = [c for c in self.discards if c.card.deck not in phase.held.decks]
            drawn += self._take(phase, count - len(drawn))
        if len(drawn) < (count if least is None else least):
            raise self.ran_out(phase)
        return drawn

    def shuffle_in(self, cards: Iterable[CardCopy]) -> None:
        self.cards += cards
        self._rng.shuffle(self.cards)

    def ran_out(self, phase: Phase) -> InputError:
        key = phase.held.hold.key
        message = tr(
            "The cards run out before everyone has their '{key}'.",
            ja="全員の「{key}」がそろう前に、カードがなくなります。",
            key=key,
        )
        fix = tr(
            "Add cards, lower --players, or give fewer 'cards' under 'play'.",
            ja="カードを増やすか、--players や play の cards を減らしてください。",
        )
        return InputError(Problem("too-few-cards", message, fix, place_of(self._box, phase)))

    def _take(self, phase: Phase, count: int) -> list[CardCopy]:
        drawn: list[CardCopy] = []
        for at in range(len(self.cards) - 1, -1, -1):
            if len(drawn) == count:
                break
            if self.cards[at].card.deck in phase.held.decks:
                drawn.append(self.cards.pop(at))
        return drawn
