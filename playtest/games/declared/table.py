"""What lies on the table during a game: each player's holds, and the cards that nobody has."""

from collections.abc import Iterable, Iterator
from hashlib import blake2b
from random import Random

from checker.games.declared.tableau import Player, Tableau
from components.messages import tr
from components.problems import InputError, Problem
from playtest.games.declared.phases import Phase, place_of
from rules.declared.compiled import Box
from rules.formulas.values import CardCopy, Value
from rules.shapes.declarable import Things


def name_of(seat: int) -> str:
    return f"P{seat + 1}"


class PlayArea:
    def __init__(self, box: Box, players: int) -> None:
        self.box = box
        self.things: list[list[Things]] = [[()] * len(box.held) for _ in range(players)]
        self._empty = [held.hold.things_seen(()) for held in box.held]
        self.values = [self._empty.copy() for _ in range(players)]
        """The same as `things`, as formulas see it."""
        self._round = 0
        """The last round that has begun."""
        self.absent: set[tuple[int, int]] = set()
        """Each seat and hold with no entry: the player is out, or a team-mate has the team's."""

    def begin(self, phase: Phase) -> None:
        self._round = max(self._round, phase.held.round)

    def put(self, seat: int, phase: Phase, things: Things) -> None:
        value = phase.held.hold.things_seen(things)
        for own in range(len(self.things)) if phase.held.hold.shared else (seat,):
            self.things[own][phase.hold], self.values[own][phase.hold] = things, value

    def seen_by(self, seat: int, hidden: Iterable[int]) -> list[list[Value]]:
        values = [own.copy() for own in self.values]
        for hold in hidden:
            for own in (*values[:seat], *values[seat + 1 :]):
                own[hold] = self._empty[hold]
        return values

    def tableau(self) -> Tableau:
        begun = [(at, h.hold) for at, h in enumerate(self.box.held) if h.round <= self._round]

        def data(seat: int, shared: bool) -> dict[str, object]:
            values = {}
            for at, hold in begun:
                if hold.shared == shared and (seat, at) not in self.absent:
                    values[hold.key] = hold.things_written(self.things[seat][at])
            return values

        players = [Player(name_of(seat), data(seat, False)) for seat in range(len(self.things))]
        return Tableau(tuple(players), data(0, True), self.box.game.rulings)


class Stock:
    """The face-down cards and the discards of one supply. The top of each is its end."""

    def __init__(self, box: Box, supply: Iterable[CardCopy], rng: Random) -> None:
        self._box, self._rng, salt = box, rng, rng.randbytes(8)
        copies: dict[str, int] = {}

        def chance(card: CardCopy) -> bytes:
            """Each card's own, so that the others keep their order when a draft adds one."""
            copies[card.card.id] = copy = copies.get(card.card.id, 0) + 1
            name = f"{card.card.id} {copy}".encode(errors="replace")
            return blake2b(salt + name, digest_size=8).digest()

        self.cards = sorted(supply, key=chance)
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
        message = tr("The cards run out before everyone has their '{key}'.", key=key)
        fix = tr("Add cards, lower --players, or give fewer 'cards' under 'play'.")
        return InputError(Problem("too-few-cards", message, fix, place_of(self._box, phase)))

    def _take(self, phase: Phase, count: int) -> list[CardCopy]:
        drawn: list[CardCopy] = []
        for at in range(len(self.cards) - 1, -1, -1):
            if len(drawn) == count:
                break
            if self.cards[at].card.deck in phase.held.decks:
                drawn.append(self.cards.pop(at))
        return drawn
