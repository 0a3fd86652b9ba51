"""Once the bots have their cards, put counters and other cards on those at random."""

from collections.abc import Iterator, Sequence
from random import Random

from checker.carried import loads_in, things_on, with_supplies
from components.language import Text
from components.messages import COLON, join, tr
from playtest.games.declared.checks import broken
from playtest.games.declared.phases import Phase
from playtest.games.declared.table import PlayArea
from rules.declared.compiled import Box
from rules.declared.play import carried_ranges
from rules.formulas.carried import reading_of
from rules.formulas.values import CardCopy
from rules.holds import Hold
from rules.shapes.carrier import Carrier
from rules.shapes.carrying.chance import Taken, loaded
from rules.shapes.carrying.copies import loaded_copy
from rules.shapes.carrying.laid import Laid
from rules.shapes.declarable import Things

_TRIES = 4


class Loader:
    def __init__(self, box: Box, phases: Sequence[Phase], rng: Random) -> None:
        self._box, self._phases, self._rng = box, phases, rng
        self._holds = tuple(phase.held.hold for phase in phases)
        self._wanted = carried_ranges(box) if box.columns.carried else {}

    def load_all(self, table: PlayArea, phases: Sequence[Phase]) -> None:
        """The cards take turns at random, so that no seat has first call on a supply."""
        if not self._box.columns.carried:
            return
        places: list[tuple[Phase, int, int]] = []
        for phase in filter(_has_extras, phases):
            for seat in phase.seats:
                places += ((phase, seat, at) for at in range(len(table.things[seat][phase.hold])))
        taken = self.in_use(table.things)
        for place in self._rng.sample(places, len(places)):
            taken = self._load(table, *place, taken)

    def _with_a_load(self, phase: Phase, card: CardCopy, taken: Taken) -> CardCopy:
        hold = phase.held.hold
        if not (isinstance(hold, Carrier) and hold.extras):
            return card
        things, bare = with_supplies(hold, self._holds), Laid(card.card.id)
        laid = loaded(bare, hold.extras, things, self._wanted, taken, self._rng)
        is_plain = laid == bare == hold.extras.plain(bare.card)
        return card if is_plain else loaded_copy(hold.extras, laid, card, self._box.columns)

    def _load(self, table: PlayArea, phase: Phase, seat: int, at: int, taken: Taken) -> Taken:
        """Load one card, in a way that breaks no more of the game's checks. Return what is taken."""
        cards, is_checked = table.things[seat][phase.hold], self._is_checked()
        before = broken(table) if is_checked else set()
        for _ in range(_TRIES):
            after = taken.copy() if is_checked else taken
            card = self._with_a_load(phase, cards[at], after)
            table.put(seat, phase, (*cards[:at], card, *cards[at + 1 :]))
            if not is_checked or broken(table) <= before:
                return after
        table.put(seat, phase, cards)
        return taken

    def _is_checked(self) -> bool:
        readings = set(map(reading_of, self._box.columns.carried))
        every = (check.fails.reads for check in self._box.checks)
        return any(not readings.isdisjoint(reads) for reads in every)

    def in_use(self, things: Sequence[Sequence[Things]]) -> Taken:
        """Count all that the players have, with what their cards carry."""
        taken = Taken()
        for phase in self._phases if self._box.columns.carried else ():
            hold = phase.held.hold
            for seat in phase.seats:
                value = hold.things_written(things[seat][phase.hold])
                for key, count, _ in hold.copies(value):
                    taken[hold.supply_name, key] += count
                taken += _carried_in(hold, value)
        return taken

    def in_place_of(self, old: CardCopy, new: CardCopy, phase: Phase, taken: Taken) -> CardCopy:
        """Load a card from what the box has left, and from what the card that it replaces had."""
        if not _has_extras(phase):
            return new
        hold = phase.held.hold
        freed = _carried_in(hold, hold.things_written((old,)))
        return self._with_a_load(phase, new, taken - freed)


def _carried_in(hold: Hold, value: object) -> Taken:
    taken = Taken()
    for thing, load in loads_in(hold, value):
        for key, count, _ in thing.copies(load):
            taken[thing.supply_name, key] += count
    return taken


def _has_extras(phase: Phase) -> bool:
    """A map of words has no cards, and picks its own extras."""
    hold = phase.held.hold
    return isinstance(hold, Carrier) and bool(hold.extras and hold.decks)


def assumed_loads(box: Box) -> Iterator[Text]:
    """Say what is put on cards that `play` doesn't mention."""
    wanted = carried_ranges(box)
    labels: dict[str, Text] = {}
    for held in box.held:
        labels |= {key: t.label for key, t in things_on(held.hold).items() if key not in wanted}
    for label in labels.values():
        yield join((label, tr("at random on each card")), COLON)
