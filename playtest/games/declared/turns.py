"""The four ways in which cards reach the players. Each yields its decisions, and is sent the choices."""

from collections import Counter
from collections.abc import Generator, Iterable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from components.language import Text
from components.messages import fill, tr
from playtest.engine import Log
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea, Stock, name_of
from playtest.games.declared.view import DRAW, Action
from rules.formulas.values import CardCopy, show

_IS_DEALT = tr("{who} is dealt {cards} ({hold}).")
_GETS = tr("{who} gets {cards} ({hold}).")
_DRAWS = tr("{who} draws {cards} ({hold}).")
_PICKS_UP = tr("{who} picks up {cards} ({hold}).")
_DISCARDS = tr("{who} discards {cards} ({hold}).")


class Decision(NamedTuple):
    seat: int
    phase: Phase
    offered: Mapping[str, CardCopy]
    actions: list[Action]
    last: bool
    """Whether the hold is complete after it."""


Play = Generator[Decision, Action, None]


class Turns:
    def __init__(self, table: PlayArea, rng: Random, log: Log | None) -> None:
        self.table, self.rng, self.log = table, rng, log
        self.loose: list[list[CardCopy]] = []
        """The cards of a draft's hands, its face-down picks, or the market."""
        self.offered: Counter[str] = Counter()
        self.taken: Counter[str] = Counter()

    def deal(self, phase: Phase, stock: Stock, last: bool) -> Play:
        """Deal more cards than each player keeps."""
        for seat in phase.seats:
            keep, dealt = phase.count(self.rng), stock.draw(phase, phase.offer)
            self._give(seat, phase, dealt, _IS_DEALT)
            yield from self._keep(seat, phase, stock, dealt, len(dealt) - keep, last)
            self._note_kept(seat, phase, dealt if len(dealt) > keep else ())

    def draft(self, phase: Phase, stock: Stock, last: bool, backwards: bool) -> Play:
        hands = [stock.draw(phase, phase.offer) for _ in phase.seats]
        for pick in range(1, phase.most + 1):
            picks: list[CardCopy] = []
            self.loose = [*hands, picks]
            for seat, hand in zip(phase.seats, hands, strict=True):
                card = yield from self._pick(seat, phase, hand, last and pick == phase.most)
                picks.append(card)
            for seat, card in zip(phase.seats, picks, strict=True):
                self.table.put(seat, phase, (*self.table.things[seat][phase.hold], card))
            hands = [*hands[1:], hands[0]] if backwards else [hands[-1], *hands[:-1]]
        stock.discards += (card for hand in hands for card in hand)
        self.loose = []

    def market(self, phase: Phase, stock: Stock, last: bool, times: int) -> Play:
        """`times` is how often the turn has gone round already."""
        shown = stock.draw(phase, phase.offer, least=0)
        self.loose = [shown]
        for turn in range(1, phase.most + 1):
            backwards = phase.entry.alternate and (times + turn) % 2 == 0
            for seat in phase.seats[:: -1 if backwards else 1]:
                if not shown:
                    raise stock.ran_out(phase)
                card = yield from self._pick(seat, phase, shown, last and turn == phase.most)
                self.table.put(seat, phase, (*self.table.things[seat][phase.hold], card))
                shown += stock.draw(phase, 1 if phase.entry.refill else 0, least=0)
        stock.discards += shown
        self.loose = []

    def draw(self, phase: Phase, stock: Stock, last: bool) -> Play:
        for seat in phase.seats:
            self._give(seat, phase, stock.draw(phase, phase.most), _IS_DEALT)
        for _ in range(phase.entry.turns):
            for seat in phase.seats:
                lying = [card for card in stock.discards if card.card.deck in phase.held.decks]
                lying = {"none": [], "top": lying[-1:], "any": lying}[phase.entry.pick_up]
                offered = _by_id(lying)
                choice = DRAW
                if offered:
                    actions = [DRAW, *(Action("take", key) for key in offered)]
                    choice = yield Decision(seat, phase, offered, actions, False)
                    self.offered.update(offered.keys())
                if choice == DRAW:
                    new = stock.draw(phase, phase.offer)
                    self._give(seat, phase, new, _DRAWS)
                else:
                    stock.discards.remove(offered[choice.card])
                    self.taken[choice.card] += 1
                    new = [offered[choice.card]]
                    self._give(seat, phase, new, _PICKS_UP)
                hand = self.table.things[seat][phase.hold]
                yield from self._keep(seat, phase, stock, list(hand), len(new), last)
                self._note_kept(seat, phase, new if choice == DRAW else ())

    def _pick(
        self, seat: int, phase: Phase, cards: list[CardCopy], last: bool
    ) -> Generator[Decision, Action, CardCopy]:
        offered = _by_id(cards)
        choice = yield Decision(seat, phase, offered, [Action("take", k) for k in offered], last)
        card = offered[choice.card]
        if len(offered) > 1:
            self.offered.update(offered.keys())
            self.taken[choice.card] += 1
        if self.log:
            name, choices = card.name, show(tuple(cards))
            self.log(
                tr(
                    "{player} takes {card}, of {choices}.",
                    player=name_of(seat),
                    card=name,
                    choices=choices,
                )
            )
        cards.remove(card)
        return card

    def _keep(
        self,
        seat: int,
        phase: Phase,
        stock: Stock,
        among: Sequence[CardCopy],
        excess: int,
        last: bool,
    ) -> Play:
        """Have a player discard `excess` of the cards `among`."""
        for left in range(excess, 0, -1):
            own = self.table.things[seat][phase.hold]
            offered = _by_id(card for card in among if card in own)
            actions = [Action("discard", key) for key in offered]
            choice = yield Decision(seat, phase, offered, actions, last and left == 1)
            card = offered[choice.card]
            self.table.put(seat, phase, tuple(kept for kept in own if kept is not card))
            stock.discards.append(card)
            self._say(seat, phase, (card,), _DISCARDS)

    def _note_kept(self, seat: int, phase: Phase, cards: Sequence[CardCopy]) -> None:
        for card in cards:
            self.offered[card.card.id] += 1
            if card in self.table.things[seat][phase.hold]:
                self.taken[card.card.id] += 1

    def _give(self, seat: int, phase: Phase, cards: Sequence[CardCopy], message: Text) -> None:
        self.table.put(seat, phase, (*self.table.things[seat][phase.hold], *cards))
        self._say(seat, phase, tuple(cards), message)

    def say_dealt(self, phase: Phase) -> None:
        # An amount that `play` leaves out is the same in every game, so it is no news.
        if self.log and (len(phase.held.hold.items) > 1 or not phase.assumed):
            for seat in phase.seats:
                self._say(seat, phase, self.table.values[seat][phase.hold], _GETS)

    def _say(self, seat: int, phase: Phase, value: object, message: Text) -> None:
        if self.log:
            hold = phase.held.hold
            who = tr("The table") if hold.shared else name_of(seat)
            self.log(fill(message, who=who, cards=show(value), hold=hold.label))


def _by_id(cards: Iterable[CardCopy]) -> dict[str, CardCopy]:
    return {card.card.id: card for card in cards}
